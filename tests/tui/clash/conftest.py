from tests.clash.conftest import loaded_dice

__all__ = ["loaded_dice"]
