"""A round on one known table, for the tests that answer it."""

TRIAL = {"tp": 231, "fn": 27, "fp": 32, "tn": 54}
FRACTIONS = {
    "recall": "231/258",
    "specificity": "54/86",
    "precision": "231/263",
    "negative predictive value": "54/81",
}


def answer(page, text):
    page.fill("[name=answer]", text)
    page.press("[name=answer]", "Enter")


def right_answer(page):
    """The topics `rows columns` ask for these first, in an order that the seed gives."""
    return FRACTIONS[page.locator(".prompt").inner_text().removeprefix("What is the ").removesuffix("?")]


def over_the_whole_table(page):
    return right_answer(page).split("/")[0] + "/344"
