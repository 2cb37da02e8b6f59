"""Holds level files and JSON exports to docs/level.schema.json. Usage: schema_test.py PATH-TO-CLI"""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/level.schema.json").read_text(encoding="utf-8"))
CLI = sys.argv.pop(1)


def written(*arguments, extension):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"out.{extension}")
        subprocess.run([CLI, *arguments, "-o", path], check=True, capture_output=True)
        return json.loads(path.read_bytes())


def closed(schema):
    """The schema with no unknown fields allowed, so that it must describe all that Undercroft writes."""
    if not isinstance(schema, dict):
        return schema
    result = {name: closed(value) for name, value in schema.items()}
    return {"additionalProperties": False, **result} if schema.get("type") == "object" and "properties" in schema else result


class SchemaTest(unittest.TestCase):
    def test_the_schema_is_one(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_it_describes_every_field_that_is_written(self):
        sources = [("generate", "--seed", "1"), ("generate", "--seed", "2", "--hallway-width", "3"),
                   ("export", ROOT / "tests/fixtures/one-page-dungeon.json")]
        sources += [("export", sample) for sample in ROOT.glob("resources/samples/*.undercroft")]
        for source in sources:
            for extension in ("undercroft", "json"):
                with self.subTest(source=source, extension=extension):
                    Draft7Validator(closed(SCHEMA)).validate(written(*source, extension=extension))

    def test_unknown_fields_are_allowed(self):
        Draft7Validator(SCHEMA).validate(written("export", ROOT / "tests/fixtures/version-1.undercroft", extension="json"))

    def test_it_refuses_what_the_reader_refuses(self):
        for fault in ({"rooms": [{"id": "a", "area": [[0, 0, 0, 5]]}]},
                      {"doors": [{"id": "d", "hallway": "h", "at": [0, 0], "kind": "locked"}]},
                      {"items": [{"id": "i", "kind": "key"}]}):
            self.assertFalse(Draft7Validator(SCHEMA).is_valid({"format": "undercroft-level", "version": 1, **fault}))


unittest.main()
