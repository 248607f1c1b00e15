"""How each role classifier is trained: as shipped, and as in sections 5.2 to 5.4 of the paper."""

from msgspec.structs import replace

from ...evidence.role_classifiers.spec import ClassifierSpec
from ...language.encoder import BERT, SMALL

MODELS = ("standard", "utterance", "generative")
GPT2 = "openai-community/gpt2"
SMALL_GPT2 = "distilbert/distilgpt2"
# Its head is solved for in one step.
_POOLED = ClassifierSpec(SMALL, max_tokens=192, batch=0, learning_rate=0, epochs=1, pooled=True, layers=4)
PRESETS = {
    "small": {
        "standard": _POOLED,
        "utterance": replace(_POOLED, context_tokens=32),
        "generative": ClassifierSpec(SMALL_GPT2, max_tokens=512, batch=32, learning_rate=3e-3, epochs=3),
    },
    "paper": {
        "standard": ClassifierSpec(
            BERT, max_tokens=256, batch=16, learning_rate=1e-5, epochs=25, fine_tune=True
        ),
        "utterance": ClassifierSpec(
            BERT, max_tokens=512, batch=5, learning_rate=5e-5, epochs=25, fine_tune=True
        ),
        "generative": ClassifierSpec(
            GPT2, max_tokens=512, batch=5, learning_rate=1e-5, epochs=100, fine_tune=True
        ),
    },
}
