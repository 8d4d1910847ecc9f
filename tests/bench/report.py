"""Figures as Markdown tables, ready for the docs."""

import secrets
import statistics


def number(value):
    return f"{value:,.0f}" if abs(value) >= 20 else f"{value:.1f}"


def spread(values):
    """The median of several runs, with the least and the greatest."""
    values = list(values)
    if None in values:
        return "–"
    middle = number(statistics.median(values))
    return f"{middle} ({number(min(values))}–{number(max(values))})" if len(values) > 1 else middle


def cells(runs, *names):
    return [spread(run.get(name) for run in runs) for name in names]


def print_table(heads, rows):
    print("\n| " + " | ".join(heads) + " |\n" + "| --- " * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def fresh_seeds(count):
    prefix = secrets.token_hex(4)
    print(f"\nSeeds {prefix}-0 to {prefix}-{count - 1}")
    return [f"{prefix}-{number}" for number in range(count)]
