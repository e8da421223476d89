"""Pretraining on generated surfaces: python tools/pretrain.py edge-yolop.yaml --out DIR [device=0 workers=8]"""

import argparse

from ultra_lightdefect.cli.commands.training import parse_settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("model", help="a model YAML, or a checkpoint to continue from")
    parser.add_argument("--out", required=True, metavar="DIR", help="the run directory; repeat the command to resume")
    parser.add_argument("--teacher", help="a pretrained checkpoint to distill from")
    parser.add_argument("--steps-per-epoch", type=int, help="batches between two checkpoints (default: 250)")
    options, words = parser.parse_known_args()

    from ultra_lightdefect.pipeline.pretraining import pretrain  # not at the top, where each worker would import it

    print(f"Wrote {pretrain(**vars(options), **parse_settings(words))}")


if __name__ == "__main__":
    main()
