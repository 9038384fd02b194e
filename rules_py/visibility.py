"""Who sees what: the one filter for secrets."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")


def without_secrets(value: T) -> T:
    """`value` with each secret field, at any depth, back at its default."""
    return with_secrets_of(None, value)


def with_secrets_of(source: Any, value: T) -> T:
    """`value` with the secrets that `source` has in the same places, and defaults elsewhere."""
    merged: Any = value
    if isinstance(value, dict):
        merged = {key: with_secrets_of((source or {}).get(key), it) for key, it in value.items()}
    elif isinstance(value, tuple):
        sources = dict(enumerate(source or ()))
        merged = tuple(with_secrets_of(sources.get(at), it) for at, it in enumerate(value))
    elif is_dataclass(value) and not isinstance(value, type):
        merged = replace(value, **{it.name: _merged(source, value, it) for it in fields(value)})
    result: T = merged
    return result


def _merged(source: Any, value: object, declared: Any) -> object:
    if not declared.metadata.get("secret"):
        return with_secrets_of(getattr(source, declared.name, None), getattr(value, declared.name))
    if source is not None:
        return getattr(source, declared.name)
    return declared.default_factory() if callable(declared.default_factory) else declared.default
