from pathlib import Path

import pytest

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.study import Row, read_study

NESTED_ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))


def test_read_study_lists_expand_to_every_combination():
    Path("studies").mkdir()
    Path("studies/start.pt").touch()
    Path("studies/cuts.yaml").write_text(
        "seeds: 3\nrows:\n"
        "  - {model: start.pt, name: 1.5}\n"
        "  - {model: a.yaml, longer: 2, prune: [null, l1], distill: [none, cwd], teacher: b.yaml}\n"
    )
    study = read_study("studies/cuts.yaml")
    assert (study.title, study.seeds, study.settings) == ("cuts", [3], {})
    assert study.rows[0] == Row(model=str(Path("studies/start.pt")), name="1.5")
    assert [(row.name, row.teacher) for row in study.rows[1:]] == [
        ("a for 2x the epochs, no teacher", None),
        ("a for 2x the epochs, cwd from b", "b.yaml"),
        ("a for 2x the epochs, l1 2x, no teacher", None),
        ("a for 2x the epochs, l1 2x, cwd from b", "b.yaml"),
    ]


INVALID_STUDIES = {
    "no rows": ("title: x", "missing required field `rows`"),
    "unknown key": ("rows: [{model: a.yaml, pruning: l1}]", "row 1: .*unknown field `pruning`. The keys are: model, "),
    "speedup alone": ("rows: [{model: a.yaml, speedup: 2}]", "needs a `prune:`"),
    "fractional longer": ("rows: [{model: a.yaml, longer: 1.5}]", "Expected `int`.*longer"),
    "teacher alone": ("rows: [{model: a.yaml, teacher: b.yaml}]", "needs a `distill:`"),
    "empty list": ("rows: [{model: a.yaml, prune: []}]", "`prune:` is an empty list"),
    "repeated row": ("rows: [{model: [a.yaml, a.yaml]}]", "two rows are called 'a'"),
    "repeated seed": ("rows: [{model: a.yaml}]\nseeds: [1, 1]", "different whole numbers"),
    "too many runs": (f"rows: [{{model: a.yaml}}]\nseeds: {list(range(1001))}", "more than 1000 runs"),
    "deep nesting": ("rows: " + "[" * 5000 + "]" * 5000, "study.yaml.*nest"),
    "nested aliases": (NESTED_ALIASES + "rows: [{model: a.yaml, name: *a9}]", "study.yaml expands to over the limit"),
}


@pytest.mark.parametrize("case", INVALID_STUDIES)
def test_read_study_invalid_file_is_explained(case):
    text, message = INVALID_STUDIES[case]
    Path("study.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        read_study("study.yaml")
