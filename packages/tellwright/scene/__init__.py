"""The plain data that crosses between the rules and everything that reads or writes words and sound.

Nothing here refers to the world. A Scene holds only what one observer perceived, under opaque handles.
"""

from tellwright.scene.entities import Entity, Handle, Voice
from tellwright.scene.intent import Discourse, Intent, Phrase, Question, Step
from tellwright.scene.pages import Page, Part
from tellwright.scene.percepts import Outcome, Percept, Roll
from tellwright.scene.pictures import PictureStyle, Thumbnail
from tellwright.scene.plan import EMOTIONS, Line, NarrationPlan, Sfx, UiEffect
from tellwright.scene.setting import Setting
from tellwright.scene.speech import Claim, Exchange, Form, Proposal, Reply, SpeakerView, Stance
from tellwright.scene.view import Ending, Gauge, Moment, Place, Scene

__all__ = [
    "EMOTIONS",
    "Claim",
    "Discourse",
    "Ending",
    "Entity",
    "Exchange",
    "Form",
    "Gauge",
    "Handle",
    "Intent",
    "Line",
    "Moment",
    "NarrationPlan",
    "Outcome",
    "Page",
    "Part",
    "Percept",
    "Phrase",
    "PictureStyle",
    "Place",
    "Proposal",
    "Question",
    "Reply",
    "Roll",
    "Scene",
    "Setting",
    "Sfx",
    "SpeakerView",
    "Stance",
    "Step",
    "Thumbnail",
    "UiEffect",
    "Voice",
]
