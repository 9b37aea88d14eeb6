"""Writes and runs Ninja files."""

import subprocess
from pathlib import Path


class NinjaFile:
    def __init__(self, preamble: str) -> None:
        self.lines = [preamble]

    def add(self, output: str, rule: str, inputs: list[str], **variables: str) -> str:
        self.lines.append(f"build {output}: {rule} {' '.join(inputs)}")
        self.lines += [f"  {name} = {value}" for name, value in variables.items()]
        return output

    def write(self, path: Path) -> None:
        path.write_text("\n".join(self.lines) + "\n")


def run(path: Path, jobs: int) -> None:
    subprocess.run(["ninja", f"-j{jobs}", "-f", path.name], cwd=path.parent, check=True)
