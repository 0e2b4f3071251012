"""How fast and how loud each pendant's wearer wants to be spoken to."""

from dataclasses import dataclass

from ...db.database import Database

SPEED_STEPS = range(-3, 5)
VOLUME_STEPS = range(-3, 4)


@dataclass(frozen=True, slots=True)
class Voice:
    speed_step: int = 0
    volume_step: int = 0

    @property
    def tempo(self) -> float:
        return float(1.18**self.speed_step)

    @property
    def gain(self) -> float:
        return float(1.5**self.volume_step)


class Voices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, source_id: str) -> Voice:
        query = "SELECT speed_step, volume_step FROM voices WHERE source_id = ?"
        rows = self._database.fetch(query, (source_id,))
        return Voice(*rows[0]) if rows else Voice()

    def step(self, source_id: str, speed: int, volume: int) -> bool:
        """Move the voice by some steps. Return False if it is already at that end."""
        with self._database.transaction() as sql:
            voice = self.get(source_id)
            speed, volume = voice.speed_step + speed, voice.volume_step + volume
            if speed not in SPEED_STEPS or volume not in VOLUME_STEPS:
                return False
            sql.execute("REPLACE INTO voices VALUES (?, ?, ?)", (source_id, speed, volume))
        return True
