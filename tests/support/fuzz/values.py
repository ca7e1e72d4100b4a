"""Bad values, and good ones to put them among. FUZZ_SEED chooses another run."""

import os
from datetime import UTC, datetime
from urllib.parse import quote

SEED = int(os.environ.get("FUZZ_SEED", "1"))

ALWAYS = ["a\0b\0c\0d\0e\0f", "ab\ud800cdefghijkl", 2**31, 10**30]
"""Every field meets these, which get past many a check and then upset a database or an encoder."""
SOMETIMES = [
    *(None, True, False, 0, -1, 1.5, 2**31 - 1, 2**63, -(2**63) - 1, 1e308, float("inf"), float("nan")),
    *(
        "",
        " ",
        "\0",
        "\udfff",
        "\r\nSet-Cookie: a=b",
        "../..",
        "%",
        "%00",
        "' OR 1=1 --",
        "<script>",
        "{{7*7}}",
    ),
    *("²", "٣", "-0", "1e9", "9" * 5000, "x" * 3000, "🂡" * 600, "\u202e\u0301", "İß", "Kh+Kh", "+", "6d+"),
    *("0000-00-00", "9999-12-31", "0001-01-01", "2024-02-30", "1.1.1", f"{10**20}.a.1"),
    *([], {}, [None], [[[[[[[[[[]]]]]]]]]], {"passes": 10**30}, {"\0": "\ud800"}, {"game": 1}, {"cls": True}),
]
NOT_OBJECTS = [b"", b"{", b"null", b"[]", b"\xff\xfe{\0}\0", b'{"a":' + b"9" * 5000 + b"}", b"[" * 9000]


class Maker:
    """Makes values that fit a JSON schema. `known` gives those that must also make sense, by field name."""

    def __init__(self, document, chance):
        self.document, self.chance = document, chance
        self.known = {"game": "pyramid", "deal": 2, "house": {}, "number": 1, "round": 1, "time_limit": 60}
        self.known["day"] = str(datetime.now(UTC).date())

    def resolve(self, schema):
        if "$ref" in schema:
            path, schema = schema["$ref"].split("/")[1:], self.document
            for key in path:
                schema = schema[key]
        options = [option for option in schema.get("anyOf", []) if option.get("type") != "null"]
        return self.resolve(self.chance.choice(options)) if options else schema

    def fitting(self, schema, name=""):
        schema = self.resolve(schema)
        if name in self.known:
            return self.known[name]
        if choices := schema.get("enum"):
            return self.chance.choice(choices)
        if schema.get("type") == "object":
            return {field: self.fitting(part, field) for field, part in schema.get("properties", {}).items()}
        plain = {"integer": 1, "number": 1.5, "boolean": self.chance.random() < 0.5, "array": []}
        return schema.get("const", plain.get(schema.get("type"), "Sam"))


def in_url(value):
    return quote(str(value).encode(errors="surrogatepass"), safe="")
