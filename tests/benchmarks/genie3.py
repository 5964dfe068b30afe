"""Measures GENIE3's method (Huynh-Thu et al. 2010). Needs pandas and scikit-learn.

With no arguments, its ranking of known edges. With TABLE REGULATORS COUNT, the seconds for that whole table with 1,000
trees, scaled up from COUNT targets with 100.
"""

import os
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import average_precision_score

DATA = Path(os.environ["COREGULON_TEST_DATA"], "data")


def measure(name: str, table: pd.DataFrame, regulators: list[str], edges: Path, trees: int, every_pair: bool) -> None:
    """`table` has a column for each gene. Without `every_pair`, only genes with a known edge are scored."""
    known = {tuple(line.split()[:2]) for line in edges.read_text().splitlines()}
    scored = set(regulators) if every_pair else {regulator for regulator, _ in known}
    targets = [gene for gene in table.columns if every_pair or any(gene == target for _, target in known)]
    truth: list[bool] = []
    weights: list[float] = []
    start = time.process_time()
    for target in targets:
        causes = [regulator for regulator in regulators if regulator != target]
        forest = RandomForestRegressor(trees, max_features="sqrt", random_state=0)
        forest.fit(table[causes].to_numpy(), table[target].to_numpy() / np.std(table[target].to_numpy()))
        for cause, weight in zip(causes, forest.feature_importances_):
            if cause in scored:
                truth.append((cause, target) in known)
                weights.append(weight)
    seconds = time.process_time() - start
    print(f"{name}: {average_precision_score(truth, weights):.3f}, {len(targets)} targets in {seconds:.0f} s")


def estimate_seconds(table_path: str, regulators_path: str, count: int) -> float:
    table = pd.read_csv(table_path, sep="\t", index_col=0).T.fillna(0)
    causes = table[[gene for gene in Path(regulators_path).read_text().split() if gene in table.columns]]
    targets = table.drop(columns=causes.columns)
    start = time.process_time()
    for _, target in targets.sample(count, axis="columns", random_state=0).items():
        RandomForestRegressor(100, max_features="sqrt", random_state=0).fit(causes.to_numpy(), target.to_numpy())
    return (time.process_time() - start) * 10 * targets.shape[1] / count


def rank_known_edges() -> None:
    for name in ("net1", "net2", "net3"):
        table = pd.read_csv(DATA / f"dream4/{name}_expression.tsv", sep="\t")
        measure(name, table, list(table.columns), DATA / f"dream4/{name}_known_edges.tsv", 500, True)
    table = pd.read_csv(DATA / "bsubtilis/expression.tsv.gz", sep="\t", index_col=0, lineterminator="\r").T
    regulators = [gene for gene in (DATA / "bsubtilis/regulators.txt").read_text().split() if gene in table.columns]
    measure("bsubtilis", table, regulators, DATA / "bsubtilis/known_edges.tsv", 100, False)


if __name__ == "__main__":
    if len(sys.argv) == 4:
        print(estimate_seconds(sys.argv[1], sys.argv[2], int(sys.argv[3])))
    else:
        rank_known_edges()
