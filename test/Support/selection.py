"""A lit format that runs only some of a folder's tests."""

import re
from typing import Any, Iterator

from per_target import PerTargetShTest


class Selection(PerTargetShTest):
    """Keeps the tests whose whole name, FILE@TARGET, matches a pattern."""

    def __init__(self, whole: PerTargetShTest, pattern: str) -> None:
        super().__init__(whole.targets)
        self.pattern = pattern

    def getTestsForPath(
        self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any
    ) -> Iterator[Any]:
        for test in super().getTestsForPath(suite, path, lit_config, config):
            if re.fullmatch(self.pattern, test.path_in_suite[-1]):
                yield test
