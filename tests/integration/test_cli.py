import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from support import FIXTURES, ROOT, TINY_MODEL, TRAINED_CHECKPOINT, copy_dataset, count_parameters

from ultra_lightdefect.cli import main


def run_tool(name, *words, monkeypatch):
    monkeypatch.setattr(sys, "argv", [name, *map(str, words)])
    with pytest.raises(SystemExit) as exit_info:
        runpy.run_path(str(ROOT / "tools" / name), run_name="__main__")
    assert exit_info.value.code == 0


def test_tools_and_commands_work_in_sequence(demo_dataset, small_dataset, capsys, monkeypatch):
    words = f"--model {TRAINED_CHECKPOINT} --data {small_dataset} epochs=0 --speedup 1.2 --out p".split()
    run_tool("prune_lamp.py", *words, monkeypatch=monkeypatch)
    assert re.search(r"GFLOPs.*Network ms[\s\S]*ratio.*x.* 1\.2\dx(.*\dx){3}[\s\S]*Protected", capsys.readouterr().out)
    words = f"--student p/model.pt --teacher {TRAINED_CHECKPOINT} --data {small_dataset} --out d epochs=1".split()
    run_tool("distill_cwd.py", *words, monkeypatch=monkeypatch)
    assert count_parameters("d/model.pt") == count_parameters("p/model.pt") < count_parameters(TRAINED_CHECKPOINT)
    command = f"export d/model.pt --data {small_dataset} --format onnx --precision fp32 --imgsz 96,128 --out d"
    assert main(command.split()) == 0
    assert main(f"eval d/model.onnx {TRAINED_CHECKPOINT} --data {demo_dataset} --json eval.json".split()) == 0
    assert [model["input_size"] for model in json.loads(Path("eval.json").read_text())["models"]] == [
        [96, 128],
        [128, 128],
    ]
    command = f"bench d/model.onnx {TINY_MODEL} --data {small_dataset} --precision fp32 --seconds 0.01 --json b.json"
    assert main(command.split()) == 0
    assert [model["input_size"] for model in json.loads(Path("b.json").read_text())["models"]] == [[96, 128]] * 2


def test_prune_of_a_model_with_other_classes_scores_only_the_result(small_dataset):
    data = copy_dataset(small_dataset, names=["a", "b"])
    assert main(f"prune --model {TRAINED_CHECKPOINT} --data {data} --out p --speedup 1.2 epochs=1".split()) == 0
    before, after = json.loads(Path("p/results.json").read_text())["stages"]
    assert (before["accuracy"], list(after["accuracy"]["classes"])) == (None, ["a", "b"])
    assert Path("p/report.html").read_text().count("image/svg+xml") == 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compress --data nowhere --out o", "No data set at data=nowhere"),
        ("compress --data {data} --out o epoch=3", "epochs"),
        ("compress --data {data} --out o epochs=many", "epochs=many"),
        ("compress --data {data} --out o data=x", "Leave out data=x"),
        ("compress --data {data} --out o imgsz=[64,96]", "one number"),
        ("compress --data {data} --out o device=77", "device=77"),
        ("compress --data {data} --out o optimizer=Lion", "Lion"),
        ("train --model gh-yolox.yaml --data {data} --out o", "No model file gh-yolox.yaml"),
        ("train --model yolo26n.pt --data {data} --out o", "nothing is downloaded"),
        ("train --model {data} --data {data} --out o", "not a valid model file"),
        ("train --model {tiny} --data {data} --out o epochs=0", "epochs=0"),
        ("prune --model {pt} --data {data} --out o --speedup 0.5", "removes nothing"),
        ("prune --model {pt} --data {data} --out o --method magic", "Choose from: lamp"),
        ("export {data} --data {data} --out o", "untrained"),
        ("eval {pt} --data {data} --json other.pt", "would overwrite"),
        ("bench missing.onnx", "missing.onnx does not exist"),
        ("compress --data {data} --out o pretrained=x.pt", "pretrained=x.pt"),
    ],
)
def test_main_with_a_mistake_prints_one_message_and_writes_nothing(line, message, small_dataset, capsys):
    assert main(line.format(data=small_dataset, pt=TRAINED_CHECKPOINT, tiny=TINY_MODEL).split()) == 2
    assert message in capsys.readouterr().err
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("words", "message"), [("--epochs 3", "unexpected '--epochs'"), ("--max-escape abc", "1%; found 'abc'")]
)
def test_main_refuses_an_invalid_option(words, message, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(["compress", "--data", "demo", "--out", "o", *words.split()])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "excluded_module"), [("--help", "numpy"), (f"eval {FIXTURES}/format-1.onnx --data {{data}}", "torch")]
)
def test_main_imports_only_the_libraries_that_a_command_needs(words, excluded_module, small_dataset):
    code = (
        f"import sys; sys.modules['{excluded_module}'] = None; from ultra_lightdefect.cli import main; sys.exit(main())"
    )
    subprocess.run([sys.executable, "-c", code, *words.format(data=small_dataset).split()], check=True)
