"""Converts a model with the RKNN toolkit, and then serves requests to its simulator.

The toolkit's own Python runs this script. It may be as old as 3.8, and does not have this package. The simulator runs
only a model that its own process has built.

Usage: rknn_worker.py TARGET CHANNEL_COUNT PRECISION SOCKET_DESCRIPTOR, in the directory of the files named below.
"""

import io
import sys
from multiprocessing.connection import Connection

import numpy as np

GRAPH_FILENAME = "nchw.onnx"
CALIBRATION_FILENAME = "calibration.txt"
OUTPUT_FILENAME = "converted.rknn"

# Graph optimizations of the toolkit that change a model's outputs.
DISABLED_RULES = [
    "convert_maxpool_to_maxpool_tile",  # treats a 5x5 pool as a global one, for inputs up to 160 px
    "merge_conv_channel_inner_perm",  # with these two, version 2.5.0 converts LNB-YOLO incorrectly
    "reduce_tp_in_mesh_forward",
]


def main(target: str, channel_count: str, precision: str, socket_descriptor: str) -> None:
    from rknn.api import RKNN

    toolkit = RKNN(verbose=True)  # only the verbose log says which layers run on the CPU
    connection = Connection(int(socket_descriptor))
    normalization = {"mean_values": [[0] * int(channel_count)], "std_values": [[1] * int(channel_count)]}
    # Each step returns 0 on success.
    if (
        toolkit.config(target_platform=target, disable_rules=DISABLED_RULES, **normalization)
        or toolkit.load_onnx(GRAPH_FILENAME)
        or toolkit.build(do_quantization=precision == "int8", dataset=CALIBRATION_FILENAME)
        or toolkit.export_rknn(OUTPUT_FILENAME)
        or toolkit.init_runtime()
    ):
        sys.exit(1)
    sys.stdout.flush()
    connection.send_bytes(b"ready")
    while True:
        pixels = np.load(io.BytesIO(connection.recv_bytes()))
        reply = io.BytesIO()
        np.savez(reply, *toolkit.inference(inputs=[pixels], data_format=["nhwc"]))
        connection.send_bytes(reply.getvalue())


if __name__ == "__main__":
    main(*sys.argv[1:])
