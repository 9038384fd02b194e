"""The examples in docstrings are true."""

import doctest
from importlib import import_module

import pytest

from tests.hosting import CHECKOUT

WITH_EXAMPLES = sorted(
    ".".join(file.relative_to(CHECKOUT).with_suffix("").parts).removesuffix(".__init__")
    for pattern in ("rules_py/**/*.py", "macros/**/*.py", "site_build/*.py", "tests/support.py")
    for file in CHECKOUT.glob(pattern)
    if ">>> " in file.read_text("utf-8")
)


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_the_examples_hold(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted > 0
    assert failed == 0
