"""Measures GENIE3's method (Huynh-Thu et al. 2010) on the networks with known edges. Needs pandas and scikit-learn."""

import os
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


def main() -> None:
    for name in ("net1", "net2", "net3"):
        table = pd.read_csv(DATA / f"dream4/{name}_expression.tsv", sep="\t")
        measure(name, table, list(table.columns), DATA / f"dream4/{name}_known_edges.tsv", 500, True)
    table = pd.read_csv(DATA / "bsubtilis/expression.tsv.gz", sep="\t", index_col=0, lineterminator="\r").T
    regulators = [gene for gene in (DATA / "bsubtilis/regulators.txt").read_text().split() if gene in table.columns]
    measure("bsubtilis", table, regulators, DATA / "bsubtilis/known_edges.tsv", 100, False)


if __name__ == "__main__":
    main()
