"""Gymnasium environments over vipscene's worlds. Importing the package registers them.

`gymnasium.make("vipscene_gym:vipscene/PointNav-v0", worlds=PATH, sensors=("lidar",))`
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("vipscene_gym needs an extra: pip install 'vipscene[gym]'") from error

gymnasium.register("vipscene/PointNav-v0", "vipscene_gym.env:PointNavEnv")
gymnasium.register("vipscene/ObjectNav-v0", "vipscene_gym.env:ObjectNavEnv")
