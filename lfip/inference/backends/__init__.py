"""One backend per runtime. Only `torch_backend` and `open_vocabulary` import torch."""
