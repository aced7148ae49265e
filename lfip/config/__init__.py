"""LFIP's config keys, and functions that load and query configs."""

from lfip.config.keys import NETWORK_KEYS, add_lfip_config
from lfip.config.loading import (
    apply_overrides,
    get_default_config,
    get_keys_in_yaml,
    get_lfip_keys,
    load_config,
    restore_config,
)
from lfip.config.values import (
    flatten_config,
    get_choice,
    get_input_shape,
    get_num_workers,
    is_amp_enabled,
    set_config_value,
)

__all__ = [
    "NETWORK_KEYS",
    "add_lfip_config",
    "apply_overrides",
    "flatten_config",
    "get_choice",
    "get_default_config",
    "get_input_shape",
    "get_keys_in_yaml",
    "get_lfip_keys",
    "get_num_workers",
    "is_amp_enabled",
    "load_config",
    "restore_config",
    "set_config_value",
]
