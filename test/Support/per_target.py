"""A lit format that runs a file once for each target on its TARGETS line."""

import copy
import re
from pathlib import Path
from typing import Any, Iterator

import lit.formats
import lit.Test
from lit.BooleanExpression import BooleanExpression

from targets import Target


class TargetTest(lit.Test.Test):
    """The test FILE@TARGET, which has its own result and its own %t."""

    def getSourcePath(self) -> str:
        return str(super().getSourcePath().rpartition("@")[0])


def _configure(config: Any, target: Target) -> Any:
    config = copy.copy(config)
    config.unsupported = config.unsupported or not target.available
    config.available_features = config.available_features | target.traits
    config.substitutions = config.substitutions + [
        (f"%{{{key}}}", text) for key, text in target.tools.items()
    ]
    return config


class PerTargetShTest(lit.formats.ShTest):
    def __init__(self, targets: list[Target]) -> None:
        super().__init__(execute_external=True)
        self.targets = targets
        self.words = {"all", "gcc"}.union(*({t.name, *t.traits} for t in targets))

    def getTestsForPath(
        self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any
    ) -> Iterator[Any]:
        for test in super().getTestsForPath(suite, path, lit_config, config):
            source = Path(test.getSourcePath())
            line = re.search(r"^\W*TARGETS:(.*)", source.read_text("latin-1"), re.M)
            if not line:
                yield test
                continue
            for word in {*re.findall(r"[\w-]+", line[1])} - self.words:
                lit_config.error(f"{source}: '{word}' is no target or trait")
            chosen = [
                target
                for target in self.targets
                if BooleanExpression.evaluate(
                    line[1], {"all", target.name, *target.traits}
                )
            ]
            if not chosen:
                lit_config.error(f"{source}: no target matches '{line[1].strip()}'")
            for target in chosen:
                name = (*path[:-1], f"{path[-1]}@{target.name}")
                yield TargetTest(suite, name, _configure(config, target))
