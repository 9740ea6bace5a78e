"""Ambience, music and acoustics from the place, the hour and the weather."""

from tellwright.scene import Scene, Setting
from tellwright.scene.sound import Backdrop, Layer

_USUAL_PALETTE = "folk"
_WEATHER = {
    "rain": "ambience.rain",
    "storm": "ambience.storm",
    "wind": "ambience.wind",
    "snow": "ambience.wind",
}
_HEARD_INDOORS = ("rain", "storm")
_WILD = ("ambience.river", "ambience.forest", "ambience.marsh", "ambience.fields")
_BUSY_BY_DAY = ("ambience.market", "ambience.crowd", "ambience.street")

_SECOND_LAYER_DB = -3.0
_THROUGH_WALLS_DB = -5.0
_AT_NIGHT_DB = -10.0


def backdrop(scene: Scene, setting: Setting, mode: str) -> Backdrop:
    place, moment = scene.place, scene.moment
    layers = _own_layers(scene)
    for layer in (*_night_layers(scene), *_weather_layers(scene)):
        if all(layer.cue != other.cue for other in layers):
            layers.append(layer)
    return Backdrop(
        ambience=tuple(layers),
        music=f"music.{place.music or setting.music or _USUAL_PALETTE}.{mode}",
        tension=0 if scene.ending else scene.tension,
        room=place.room,
        conditions=tuple(filter(None, (moment.part, moment.weather))),
    )


def _own_layers(scene: Scene) -> list[Layer]:
    """The first layer leads, so that a place with several is not much louder than a place with one."""
    place = scene.place
    if not place.ambience:
        return [Layer("ambience.wind" if place.outdoors else "ambience.room", _SECOND_LAYER_DB)]
    deserted = place.outdoors and scene.moment.part == "night"
    layers = []
    for position, cue in enumerate(dict.fromkeys(place.ambience)):
        gain = _SECOND_LAYER_DB if position else 0.0
        layers.append(Layer(cue, _AT_NIGHT_DB if deserted and cue.startswith(_BUSY_BY_DAY) else gain))
    return layers


def _night_layers(scene: Scene) -> list[Layer]:
    place, moment = scene.place, scene.moment
    wild = place.outdoors and any(cue.startswith(_WILD) for cue in place.ambience)
    if wild and moment.part in ("evening", "night") and moment.weather not in _WEATHER:
        return [Layer("ambience.night", _SECOND_LAYER_DB)]
    return []


def _weather_layers(scene: Scene) -> list[Layer]:
    weather = scene.moment.weather
    if scene.place.outdoors and weather in _WEATHER:
        return [Layer(_WEATHER[weather], _SECOND_LAYER_DB)]
    if scene.weather_outside in _HEARD_INDOORS:
        return [Layer(_WEATHER[scene.weather_outside], _THROUGH_WALLS_DB, muffled=True)]
    return []
