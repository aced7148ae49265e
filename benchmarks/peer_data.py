"""torchvision's SSD input pipeline, built as its detection reference builds it."""

import torch
from PIL import Image
from torchvision import tv_tensors
from torchvision.transforms import v2

from lfip.structures.sample import Sample


class PeerDataset(torch.utils.data.Dataset):
    """Color distortion, zoom-out and IoU crop (optional), then flip and resize."""

    def __init__(self, samples: list[Sample], skip_ssd_augmentation: bool = False) -> None:
        self.samples = samples
        zoom_out = v2.RandomZoomOut(fill={Image.Image: (123, 117, 104), "others": 0})
        augmentations = [v2.RandomPhotometricDistort(), zoom_out, v2.RandomIoUCrop()]
        self.transform = v2.Compose(
            [
                *([] if skip_ssd_augmentation else augmentations),
                v2.RandomHorizontalFlip(),
                v2.Resize((300, 300)),
                v2.SanitizeBoundingBoxes(),
                v2.ToImage(),
                v2.ToDtype(torch.float32, scale=True),
                v2.ToPureTensor(),
            ]
        )

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int) -> tuple[torch.Tensor, dict[str, torch.Tensor]]:
        sample = self.samples[index]
        boxes = tv_tensors.BoundingBoxes(
            torch.tensor(sample.boxes).float(),
            format="XYXY",
            canvas_size=(sample.height, sample.width),
        )
        target = {"boxes": boxes, "labels": torch.tensor(sample.classes) + 1}
        return self.transform(Image.open(sample.image).convert("RGB"), target)


def build_peer_loader(
    samples: list[Sample],
    batch_size: int,
    num_workers: int = 0,
    skip_ssd_augmentation: bool = False,
) -> torch.utils.data.DataLoader:
    """Return an infinite loader of (images, targets)."""
    dataset = PeerDataset(
        [sample for sample in samples if len(sample.boxes)], skip_ssd_augmentation
    )
    sampler = torch.utils.data.RandomSampler(dataset, num_samples=10**9)
    return torch.utils.data.DataLoader(
        dataset, batch_size, sampler=sampler, num_workers=num_workers, collate_fn=_collate_items
    )


def run_peer_step(model: torch.nn.Module, optimizer: torch.optim.Optimizer, batch: tuple) -> None:
    """Run one step of the reference loop, under autocast on a GPU."""
    device = next(model.parameters()).device
    images = [image.to(device) for image in batch[0]]
    targets = [{key: value.to(device) for key, value in target.items()} for target in batch[1]]
    with torch.autocast("cuda", torch.bfloat16, enabled=device.type == "cuda"):
        loss = sum(model(images, targets).values())
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    loss.item()


def _collate_items(items: list) -> tuple:
    return tuple(zip(*items, strict=True))
