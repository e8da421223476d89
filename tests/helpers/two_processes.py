"""A trainer mixin that runs Ultralytics' DDP on two CPU processes."""

from unittest.mock import patch

import torch
from torch import distributed
from torch.nn.parallel import DistributedDataParallel
from ultralytics.utils import LOCAL_RANK


class OnTwoProcesses:
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.world_size = 2
        self.ddp = LOCAL_RANK == -1

    def _setup_ddp(self):
        distributed.init_process_group("gloo")

    def _setup_train(self):
        def wrap_on_cpu(model, device_ids, **options):
            return DistributedDataParallel(model, **options)

        with patch.object(torch.nn.parallel, "DistributedDataParallel", wrap_on_cpu):
            super()._setup_train()

    def _on_train_start(self):
        self.train_time_start -= LOCAL_RANK  # the second process has measured a second more

    def final_eval(self):
        weights = torch.cat([parameter.detach().flatten() for parameter in self.model.parameters()])
        torch.save((weights, self.tloss), self.save_dir / f"rank-{LOCAL_RANK}.pt")
