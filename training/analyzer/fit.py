"""Trains the adapter and every head together, then calibrates each head's temperature."""

import random
from collections import defaultdict

import torch
from torch import nn
from torch.nn import functional

from interview.providers.conversion.granite import HIDDEN_SIZE

EPOCHS = 2
BATCH_TOKENS = 3072
ADAPTER_LEARNING_RATE = 1e-3
HEAD_LEARNING_RATE = 2e-3
FEATURE_SCALE = 0.1
CLASS_HEADS = ("type", "gap", "request", "line", "point", "claim")
SCORE_HEADS = ("honest_score", "faulty_score", "reference_score")
LOSS_WEIGHTS = {
    "honest_score": 25,
    "faulty_score": 5,
    "reference_score": 8,
    "sentence": 1.5,
    "elements": 2,
    "line": 0.4,
}


def build_batches(examples, generator):
    """Group examples of similar length, so that little is padding."""
    ordered = sorted(examples, key=lambda example: len(example["token_ids"]) * generator.uniform(0.85, 1.15))
    batches, longest = [[]], 0
    for example in ordered:
        longest = max(longest, len(example["token_ids"]))
        if batches[-1] and longest * (len(batches[-1]) + 1) > BATCH_TOKENS:
            batches.append([])
            longest = len(example["token_ids"])
        batches[-1].append(example)
    generator.shuffle(batches)
    return batches


def compute_features(decoder, batch):
    """Return each head's pooled states and labels. A check sees the prompt and itself, but no other check."""
    device = decoder.embedding["codes"].device
    length = -(-max(len(example["token_ids"]) for example in batch) // 16) * 16
    token_ids, branches = torch.zeros(2, len(batch), length, dtype=torch.long)
    positions = torch.arange(length).repeat(len(batch), 1)
    spans, labels = defaultdict(list), defaultdict(list)
    for row, example in enumerate(batch):
        token_ids[row, : len(example["token_ids"])] = torch.tensor(example["token_ids"])
        for branch, (start, end) in enumerate(example["check_spans"], 1):
            branches[row, start:end] = branch
            positions[row, start:end] -= start - example["check_spans"][0][0]
        for head, start, end, label in example["targets"]:
            spans[head].append((row, start - 1, end - 1))
            labels[head].append(label)
    token_ids, branches, positions = (tensor.to(device) for tensor in (token_ids, branches, positions))
    spans = {head: torch.tensor(values).to(device).T for head, values in spans.items()}
    labels = {head: torch.tensor(values).to(device) for head, values in labels.items()}
    mask = ((branches[:, None, :] == 0) | (branches[:, None, :] == branches[:, :, None])).tril()
    states = decoder(token_ids, positions, mask[:, None])
    totals = states.cumsum(1)
    features = {}
    for head, (rows, before, last) in spans.items():
        means = (totals[rows, last] - totals[rows, before]) / (last - before)[:, None]
        features[head] = (torch.cat([means, states[rows, last]], -1), labels[head])
    return features


@torch.no_grad()
def collect_features(decoder, batches):
    decoder.eval()
    collected = defaultdict(list)
    for batch in batches:
        for head, pair in compute_features(decoder, batch).items():
            collected[head].append(pair)
    return {head: tuple(map(torch.cat, zip(*pairs, strict=True))) for head, pairs in collected.items()}


def compute_loss(head, outputs, labels):
    if head in CLASS_HEADS:
        return -outputs.log_softmax(-1).masked_fill(labels == 0, -1e4).logsumexp(-1).sum()
    if head == "probe":
        return functional.cross_entropy(outputs, labels, reduction="sum")
    if head in SCORE_HEADS:
        return (outputs.sigmoid() - labels).square().sum()
    return functional.binary_cross_entropy_with_logits(outputs, labels, reduction="none").mean(-1).sum()


class Head(nn.Module):
    """A linear map of features standardised as the untrained decoder gives them."""

    def __init__(self, features, labels):
        super().__init__()
        deviation = features.std(0, correction=0)
        self.register_buffer("mean", features.mean(0))
        self.register_buffer("scale", FEATURE_SCALE / (deviation + 0.3 * deviation.median() + 1e-3))
        self.weight = nn.Parameter(features.new_zeros(labels.shape[1], 2 * HIDDEN_SIZE))
        self.bias = nn.Parameter(labels.mean(0).logit(eps=0.002))

    def forward(self, features):
        return functional.linear((features - self.mean) * self.scale, self.weight, self.bias)


def train(decoder, examples, epochs=EPOCHS, adapter_learning_rate=ADAPTER_LEARNING_RATE, seed=0):
    """Return the tensors of analyzer.safetensors."""
    generator = random.Random(seed)
    training = [example for example in examples if example["split"] == "train"]
    calibration = build_batches(
        [example for example in examples if example["split"] == "calibration"], generator
    )
    sample = collect_features(decoder, build_batches(training, generator)[:150])
    heads = {head: Head(*pair) for head, pair in sample.items()}
    schedule = [build_batches(training, generator) for _ in range(epochs)]
    step_count = sum(map(len, schedule))
    head_parameters = [parameter for head in heads.values() for parameter in head.parameters()]
    groups = [
        {"params": list(decoder.parameters()), "lr": adapter_learning_rate},
        {"params": head_parameters, "lr": HEAD_LEARNING_RATE, "weight_decay": 0.5},
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01)
    learning_rate = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 40, 1 - step / step_count)
    )
    for epoch, batches in enumerate(schedule, 1):
        decoder.train()
        for batch in batches:
            loss = sum(
                LOSS_WEIGHTS.get(head, 1) * compute_loss(head, heads[head](features), labels)
                for head, (features, labels) in compute_features(decoder, batch).items()
            )
            optimizer.zero_grad()
            (loss / len(batch) ** 0.5).backward()
            nn.utils.clip_grad_norm_([*decoder.parameters(), *head_parameters], 1)
            optimizer.step()
            learning_rate.step()
        held_out = collect_features(decoder, calibration)
        with torch.no_grad():
            losses = {
                head: compute_loss(head, heads[head](x), y).item() / len(y)
                for head, (x, y) in held_out.items()
            }
        print(f"Epoch {epoch}:", *(f"{head} {loss:.4f}" for head, loss in sorted(losses.items())), flush=True)
    return decoder.export_adapter() | export_heads(heads, held_out)


@torch.no_grad()
def export_heads(heads, held_out):
    """Fold the standardisation and the temperature with the least loss on `held_out` into each head."""
    tensors = {}
    for name, head in heads.items():
        temperature = 1.0
        if name not in SCORE_HEADS and name in held_out:
            outputs, labels = head(held_out[name][0]), held_out[name][1]
            temperatures = [1 + step / 10 for step in range(30)]
            temperature = min(temperatures, key=lambda value: compute_loss(name, outputs / value, labels))
        weight = head.weight * head.scale
        tensors[f"{name}.weight"] = (weight / temperature).half()
        tensors[f"{name}.bias"] = (head.bias - weight @ head.mean) / temperature
    return tensors
