"""A package in scorm-again, a runtime that checks every call against the SCORM 1.2 data model."""

import io
import json
from pathlib import Path
from shutil import copy
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.answering import TRIAL, answer, over_the_whole_table, right_answer
from tests.support.reader import press_button
from tests.support.server import serving

RUNTIME = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
OPTIONS = {"counts": TRIAL, "topics": "rows columns", "questions": 4, "seed": 2}
LAUNCH = """([learner, folder]) => {
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(learner);
    window.refused = [];
    window.stored = learner;
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      const call = API[name].bind(API);
      API[name] = (...texts) => {
        const result = call(...texts);
        const isText = texts.every((text) => typeof text === "string");
        if (API.LMSGetLastError() !== "0" || !isText) refused.push([name, ...texts]);
        if (name === "LMSCommit" || name === "LMSFinish") stored = API.renderCMIToJSONObject().cmi;
        return result;
      };
    }
    document.body.innerHTML = `<iframe name="sco" width="900" height="800" src="${folder}/index.html">`;
}"""


@pytest.fixture
def make(host, tmp_path):
    """Unpacks a package where the platform serves it."""

    def unpack(options, folder="round", words=""):
        page = host("")
        page.add_script_tag(content=words or ";")
        zipped = page.evaluate(
            "async (options) => [...await (await Fourfold.scorm(options)).bytes()]", options
        )
        package = ZipFile(io.BytesIO(bytes(zipped)))
        package.extractall(tmp_path / folder)
        return package

    return unpack


class Platform:
    def __init__(self, page, root):
        self.page, self.root = page, root
        self.record = {"core": {"student_name": "Byron, Ada"}}

    def launch(self, folder="round"):
        self.page.goto(self.root)
        self.page.evaluate(LAUNCH, [self.record, folder])
        self.page.frame_locator("iframe").locator(".prompt").wait_for()
        return self.page.frame("sco")

    def stored(self):
        """What has been committed, which is all that would outlast a crash."""
        assert self.page.evaluate("refused") == []
        self.record = self.page.evaluate("stored")
        return self.record


@pytest.fixture
def platform(new_page, tmp_path):
    copy(RUNTIME, tmp_path)
    (tmp_path / "index.html").write_text(
        f'<!doctype html><link rel="icon" href="data:,"><script src="{RUNTIME.name}"></script><body>'
    )
    with serving(tmp_path) as server:
        yield Platform(new_page(), server.root)


def test_the_manifest_launches_one_sco_and_lists_every_file(make):
    package = make(OPTIONS)
    assert package.testzip() is None
    root = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert root.tag == "{http://www.imsproject.org/xsd/imscp_rootv1p1p2}manifest"
    assert root.findtext("{*}metadata/{*}schemaversion") == "1.2"
    [resource] = root.findall("{*}resources/{*}resource")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert root.find(".//{*}item").get("identifierref") == resource.get("identifier")
    assert resource.get("href") == "index.html"
    assert {file.get("href") for file in resource} == set(package.namelist()) - {"imsmanifest.xml"}


def test_a_round_is_reported_answer_by_answer_and_resumes_after_a_break(make, platform):
    make(OPTIONS)
    quiz = platform.launch()
    assert platform.stored()["core"]["lesson_status"] == "incomplete"
    answer(quiz, right_answer(quiz))
    press_button(quiz, "Next question")
    answer(quiz, over_the_whole_table(quiz))
    core = platform.stored()["core"]
    assert (core["lesson_status"], core["exit"], core["score"]["raw"]) == ("incomplete", "suspend", "25")

    quiz = platform.launch()
    expect(quiz.locator(".heading b")).to_have_text("Question 2 of 4")
    expect(quiz.locator(".feedback")).to_contain_text("You divided by the whole table.")
    for _ in range(2):
        answer(quiz, right_answer(quiz))
        press_button(quiz, "Next question")
    answer(quiz, right_answer(quiz))
    expect(quiz.get_by_text("Your result has been sent to your course.")).to_be_visible()
    expect(quiz.get_by_label("Your name")).to_have_value("Byron, Ada")
    for name in ["Start a new round", "Reset progress"]:
        expect(quiz.get_by_role("button", name=name)).to_be_hidden()

    record = platform.stored()
    assert record["core"]["lesson_status"] == "completed"
    assert record["core"]["score"] == {"raw": "75", "min": "0", "max": "100"}
    tries = list(record["interactions"].values())
    assert [(each["id"][:2], each["result"], each["weighting"]) for each in tries] == [
        ("q1", "correct", "1"),
        ("q2", "wrong", "1"),
        ("q2", "correct", "0"),
        ("q3", "correct", "1"),
        ("q4", "correct", "1"),
    ]
    assert (tries[1]["type"], tries[1]["student_response"]) == ("numeric", "0.156977")

    quiz = platform.launch()
    expect(quiz.get_by_text("3 of 4 right first time.").first).to_be_visible()
    platform.page.evaluate("document.querySelector('iframe').remove()")
    assert platform.page.evaluate("API.isTerminated()")
    again = platform.stored()
    assert (again["core"]["lesson_status"], again["core"]["score"]["raw"]) == ("completed", "75")
    assert len(again["interactions"]) == 5


def test_the_longest_round_fits_the_room_for_resuming_however_it_is_answered(make, platform):
    make({"questions": 30, "seed": 5})
    quiz = platform.launch()
    quiz.evaluate("""async () => {
        const root = document.querySelector("fourfold-quiz").shadowRoot;
        const press = (part) => [part?.click(), new Promise((done) => setTimeout(done))][1];
        for (let number = 1; number <= 30; number++) {
          for (let again = 0; again < 5; again++) {
            for (const field of root.querySelectorAll("input[name]"))
              field.value = root.textContent.includes("whole number") || field.name !== "answer"
                ? 9876543210 + again : `0.${"1".repeat(30)}${again}`;
            await press(root.querySelector(".choices button") ?? root.querySelector("button.main"));
          }
          if (number < 30) await press(root.querySelector("[part=next]"));
        }
    }""")
    score = quiz.locator(".callout[role=status]").inner_text()
    assert "of 30 right first time." in score
    record = platform.stored()
    assert {each["type"] for each in record["interactions"].values()} == {"choice", "numeric", "fill-in"}
    assert len(json.loads(record["suspend_data"])["moves"]) == 30
    expect(platform.launch().locator(".callout[role=status]")).to_have_text(score)


def test_a_replaced_package_starts_afresh(make, platform):
    make(OPTIONS)
    make(OPTIONS | {"seed": 3}, "replaced")
    press_button(platform.launch(), "Skip")
    platform.stored()
    expect(platform.launch("replaced").locator(".heading b")).to_have_text("Question 1 of 4")


def test_a_platform_that_stops_listening_is_no_secret(make, platform):
    make(OPTIONS)
    quiz = platform.launch()
    platform.page.evaluate("() => { API.LMSCommit = () => 'false' }")
    answer(quiz, "0.5")
    expect(quiz.get_by_text("Your answers are not reaching your course.")).to_be_visible()


def test_a_package_speaks_its_language_and_works_with_no_platform(make, site, new_page, tmp_path):
    make(
        {"table": "swab", "lang": "es", "questions": 3},
        words=(site / "assets/fourfold-words-es.js").read_text(),
    )
    page = new_page()
    page.goto((tmp_path / "round/index.html").as_uri())
    expect(page.locator(".story")).to_contain_text("En un ensayo imaginario")
    expect(page.get_by_text("Tus respuestas no están llegando al curso.")).to_be_visible()
    page.locator("[part=next]").click()
    page.reload()
    expect(page.locator(".heading b")).to_have_text("Pregunta 2 de 3")


def test_a_wrong_option_rejects_with_its_name(host):
    refusal = "(options) => Fourfold.scorm(options).catch(({ option, message }) => [option, message])"
    assert host("").evaluate(refusal, OPTIONS | {"questions": 30}) == [
        "questions",
        "These topics have only 9 different questions. Ask for fewer, or tick more topics.",
    ]
