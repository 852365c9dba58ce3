import doctest
import importlib
import re

import pytest

MODULES = ["", ".moves", ".learning", ".pettingzoo", ".openspiel"]


@pytest.mark.parametrize("name", MODULES)
def test_a_module_s_examples_run(name):
    failed, tried = doctest.testmod(importlib.import_module(f"railroad_engine{name}"))
    assert failed == 0 < tried


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_manual_s_examples_run(checkout, page):
    examples = re.findall(r"```pycon\n(.*?)```", (checkout / page).read_text(), re.S)
    test = doctest.DocTestParser().get_doctest("\n".join(examples), {}, page, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert failed == 0 < tried
