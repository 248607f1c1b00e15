"""Reasons in English, as the front ends show them."""

from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from games.engine.phrases import Names, Phrase

_bundle = FluentBundle(["en"], use_isolating=False)
_bundle.add_resource(
    FluentResource((Path(__file__).parents[2] / "bot/presentation/locales/en/reasons.ftl").read_text("utf-8"))
)


def worded(value):
    if isinstance(value, Names):
        return ", ".join(value.players)
    if not isinstance(value, Phrase):
        return value
    if not value.key.startswith("reason."):
        return value.key.partition(".")[2].title()
    message = _bundle.get_message(value.key.replace(".", "-"))
    text, errors = _bundle.format_pattern(
        message.value, {name: worded(it) for name, it in value.args.items()}
    )
    assert not errors
    return text


def reasons(suspect):
    return [worded(reason) for reason in suspect.reasons]
