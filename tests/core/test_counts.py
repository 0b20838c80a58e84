PARSE = (
    "(m, texts) => texts.map((text) => { try { return m.parseCount(text) } catch (e) { return e.message } })"
)


def test_counts_read_as_they_were_meant(js):
    meant = {
        "1,000": 1000,
        "1 000": 1000,
        "1\u202f000": 1000,
        "1'000": 1000,
        "10,00,000": 10**6,
        "1.000.000": 10**6,
        "1,000.0": 1000,
        "1e6": 10**6,
        "1.5E+3": 1500,
        "12.0": 12,
        " 12\u00a0": 12,
        "007": 7,
        "１２": 12,
        "0": 0,
        "1e15": 10**15,
    }
    assert dict(zip(meant, js("core/counts.js", PARSE, list(meant)), strict=True)) == meant


def test_anything_else_gets_a_message_that_names_the_cause(js):
    causes = {
        "-5": "negative",
        "−5": "negative",
        "2.5": "whole",
        "1,5": "whole",
        "1 5": "whole",
        "0,500": "whole",
        "1e-1": "whole",
        "999999999999999.01": "whole",
        "ten": "whole",
        "0x10": "whole",
        "10²": "whole",
        "1.000": "ambiguous",
        "": "Enter a count",
        "1000000000000001": "at most",
        "1e999": "at most",
    }
    for (text, cause), message in zip(causes.items(), js("core/counts.js", PARSE, list(causes)), strict=True):
        assert cause in str(message), text
