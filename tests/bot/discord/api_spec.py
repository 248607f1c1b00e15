"""Checks requests against Discord's own OpenAPI description, which is stricter than simcord."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.conftest import CORPORA

SPEC = CORPORA.parent / "discord-api-spec" / "openapi.json"
MEDIA_CHANNEL = 16
# Fields of which the spec limits only the length.
FREE_TEXT = {"content", "description", "title", "label", "text", "value", "custom_id", "nonce"}


def faults(requests):
    """What Discord would refuse in simcord's `http_requests`, a line each. Empty without the spec."""
    if not SPEC.is_file():
        return []
    return sorted({fault for request in requests for fault in _spec().faults(request)})


@cache
def _spec():
    return Spec(json.loads(SPEC.read_bytes()))


class Spec:
    def __init__(self, document):
        self._components = document["components"]
        _allow_discord_pys_departures(self._components["schemas"])
        # A fixed word goes before a parameter: /users/@me is not /users/{user_id}.
        templates = sorted(document["paths"], key=lambda template: template.count("{"))
        self._routes = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", it)), it) for it in templates]
        self._paths = document["paths"]
        text = json.dumps(document)
        self._lengths = sorted({int(n) for n in re.findall(r'"m(?:in|ax)Length": (\d+)', text)})
        self._valid_shapes = set()

    def faults(self, request):
        template = next((it for pattern, it in self._routes if pattern.fullmatch(request.path)), None)
        operation = self._paths.get(template, {}).get(request.method.lower())
        if operation is None:
            return [f"{request.method} {request.path}: no such route"]
        shape = request.method, template, self._shape(request.params), self._shape(request.json)
        if shape in self._valid_shapes:
            return []
        found = [*self._query_faults(operation, request.params), *self._body_faults(operation, request.json)]
        if not found:
            self._valid_shapes.add(shape)
        return [f"{request.method} {template}: {fault}" for fault in found]

    def _query_faults(self, operation, query):
        schemas = {it["name"]: it["schema"] for it in operation.get("parameters", ()) if it["in"] == "query"}
        for name, value in query.items():
            if name not in schemas:
                yield f"unknown parameter {name}"
                continue
            # On the wire a value is text, which Discord reads as the type that it expects.
            text = str(value).lower()
            readings = [text, {"true": True, "1": True, "false": False, "0": False}.get(text, text)]
            readings += [int(text)] if text.isdecimal() else []
            if all(self._error(schemas[name], reading) for reading in readings):
                yield f"{name} cannot be {value!r}"

    def _body_faults(self, operation, body):
        expected = operation.get("requestBody", {})
        if body is None and not expected.get("required"):
            return
        if not expected:
            yield "takes no body"
        elif error := self._error(expected["content"]["application/json"]["schema"], body):
            yield f"{error.json_path}: {error.message[-300:]}"

    def _error(self, schema, value):
        return best_match(Draft202012Validator(schema | {"components": self._components}).iter_errors(value))

    def _shape(self, value, field=None):
        """Equal for values that the spec cannot tell apart, so that each is validated once."""
        if isinstance(value, dict):
            return tuple((key, self._shape(item, key)) for key, item in value.items())
        if isinstance(value, list):
            return list, tuple(self._shape(item) for item in value)
        if field in FREE_TEXT and isinstance(value, str):
            return str, sum((len(value) > bound) + (len(value) >= bound) for bound in self._lengths)
        return type(value), value


def _allow_discord_pys_departures(schemas):
    """Discord accepts these three from discord.py, though its description does not."""
    for request, field in (
        ("CreatePrivateChannelRequest", "recipient_id"),
        ("MessageAttachmentRequest", "id"),
    ):
        properties = schemas[request]["properties"]
        properties[field] = {"anyOf": [properties[field], {"type": "integer"}]}
    schemas["ChannelTypes"]["oneOf"].append({"const": MEDIA_CHANNEL})
