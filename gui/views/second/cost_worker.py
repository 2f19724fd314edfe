"""Measures the cost of a step in a process of its own, and prints a line of JSON for each size."""

import json

from algorithms.analysis.cost import measure_costs

if __name__ == "__main__":
    for cost in measure_costs():
        print(json.dumps(cost), flush=True)
