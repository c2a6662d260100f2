"""Layers that plug into the core: for pixels, for sequences, and those that users write."""

from mininet.extensions import custom, pixel_labels, rearranging, regression, sequences
from mininet.layers.net import LayerKinds

LAYERS: LayerKinds = {
    **dict.fromkeys(["custom", "custom_loss"], custom.custom),
    "conv1d": sequences.conv1d,
    "pool1d": sequences.pool1d,
    "embedding": sequences.embedding,
    "layer_norm": sequences.layer_norm,
    "upsample": rearranging.upsample,
    "pad": rearranging.pad,
    "permute": rearranging.permute,
    "mean_iou": pixel_labels.mean_iou,
    # These extend the core's layers: with metrics, and with `axis`.
    "squared_loss": regression.squared_loss,
    "softmax_loss": pixel_labels.softmax_loss,
    "accuracy": pixel_labels.accuracy,
}
