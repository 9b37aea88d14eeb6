"""Draws run-time ratios as a bar chart in SVG."""

from typing import Mapping

COLOURS = ["#1b7f5c", "#8a94a0", "#c2502e"]
LEFT, WIDTH, BAR, GAP, TOP = 100, 520, 14, 14, 56


def draw(groups: Mapping[str, Mapping[str, float]]) -> str:
    """groups maps each workload to the ratio of each way to build it."""
    longest = max(ratio for group in groups.values() for ratio in group.values())
    shapes = [f'<text x="{LEFT}" y="18">Run time at -O2; 1.00 is not profiled</text>']

    def bar(x: float, y: float, width: float, colour: str, label: str) -> None:
        shapes.append(
            f'<rect x="{x}" y="{y}" width="{width:.1f}" height="{BAR - 2}" '
            f'fill="{colour}"/>'
            f'<text x="{x + width + 5:.1f}" y="{y + 10}">{label}</text>'
        )

    for index, way in enumerate(next(iter(groups.values()))):
        bar(LEFT + 160 * index, 28, 12, COLOURS[index], way)
    y = TOP
    for name, group in groups.items():
        middle = y + BAR * len(group) / 2 + 3
        shapes.append(
            f'<text x="{LEFT - 8}" y="{middle}" text-anchor="end">{name}</text>'
        )
        for colour, ratio in zip(COLOURS, group.values()):
            bar(LEFT, y, WIDTH * ratio / longest, colour, f"{ratio:.2f}")
            y += BAR
        y += GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 50}" '
        f'height="{y}" font-family="sans-serif" font-size="12">\n'
        '<rect width="100%" height="100%" fill="white"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )
