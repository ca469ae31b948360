"""What the real player and the editor send to the sound device, which here is a file."""

import io
import json
import os
import struct
import subprocess
import wave
from pathlib import Path

from harness import Editor, EditorTest, main, read_json, wait_until
from harness.desktop import Desktop
from harness.paths import PROGRAM
from harness.waiting import PATIENCE

REPORT_END = {"nodes": {
    "end": {"type": "on_sound_end", "next": {"then": "say"}},
    "say": {"type": "log", "in": {"value": "ended"}, "next": {"then": "quit"}},
    "quit": {"type": "quit"},
}}


def steady_wav(level: float, seconds: float) -> bytes:
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(struct.pack("<h", round(level * 32768)) * round(seconds * 8000))
    return out.getvalue()


def device(output: Path) -> dict[str, str]:
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}


def frames(output: Path, last: int = 1 << 30) -> list[tuple[float, float]]:
    data = output.read_bytes() if output.exists() else b""
    return [(round(left, 3), round(right, 3))
            for left, right in struct.iter_unpack("2f", data[:len(data) // 8 * 8][-8 * last:])]


def has_open(editor: Editor, file: Path) -> bool:
    handles = Path(f"/proc/{editor.program.process.pid}/fd").iterdir()
    return any(os.path.realpath(handle) == os.path.realpath(file) for handle in handles)


class SoundTest(EditorTest):
    def test_a_game_sounds_on_a_device_and_plays_the_same_without_one(self) -> None:
        project = self.project(
            [{"type": "sound", "file": "hum.wav", "pan": 1, "volume": 0.5},
             {"children": [{"type": "sound", "file": "hum.wav", "volume": 0, "pitch": 0.25},
                           {"type": "behavior", "graph": "end.graph.json"}]}],
            {"hum.wav": steady_wav(0.5, 0.25), "end.graph.json": REPORT_END})
        desktop = Desktop((1280, 720))
        self.addCleanup(desktop.close)
        output = self.folder / "out.raw"
        for sound in (device(output), {"SDL_AUDIODRIVER": "none"}):
            game = desktop.start([PROGRAM, "play", project], stdout=subprocess.PIPE,
                                 env={**desktop.environment, **sound})
            said = json.loads(game.communicate(timeout=PATIENCE)[0])
            self.assertEqual((game.returncode, said["step"], said["log"]), (0, 61, "ended"))
        heard = frames(output)
        self.assertEqual({left for left, _ in heard}, {0})
        # A quarter of a second at 48 kHz, less the glides at its two ends.
        self.assertAlmostEqual(heard.count((0, 0.354)), 12000 - 144, delta=60)

    def test_a_sound_is_imported_listened_to_placed_and_heard_while_the_run_goes(self) -> None:
        project, output = self.project(), self.folder / "out.raw"
        (self.folder / "hum.wav").write_bytes(steady_wav(0.25, 120))
        (self.folder / "cut.wav").write_bytes(steady_wav(0.25, 1)[:-10])
        editor = self.start(project, environment=device(output))

        def wait_to_hear(level: float) -> None:
            wait_until(lambda: set(frames(output, 256)) == {(level, level)}, f"the level {level}")

        editor.drop_files([self.folder / "cut.wav", self.folder / "hum.wav"], "SwAssetBrowser")
        editor.find("cut.wav was not imported: the WAV file is cut off")
        editor.find("Sound · 2:00 · mono · 8 kHz")
        editor.click("sounds/hum.wav", within="SwAssetBrowser")
        wait_to_hear(0.25)
        editor.click("Listen")
        wait_to_hear(0)

        # Beside the last click on it, or the two could count as a double click.
        x, y = editor.point("sounds/hum.wav", within="SwAssetBrowser")
        editor.drag((x - 16, y), editor.locate("300,100"))
        editor.fill("Volume", "2", within="SwInspector")
        for button, level in (("Play", 0.5), ("Pause", 0), ("Pause", 0.5), ("Stop", 0)):
            editor.click(button)
            wait_to_hear(level)
            self.assertTrue(level == 0 or has_open(editor, output))
            if (button, level) == ("Pause", 0):
                wait_until(lambda: not has_open(editor, output), "the unused device to close")

        (self.folder / "drip.wav").write_bytes(steady_wav(0.1, 0.1))
        editor.drop_files([self.folder / "drip.wav"], editor.locate("500,300"))
        editor.find("Drip", within="SwObjectTree")
        editor.key("ctrl+s")
        scene = project / "scenes/main.scene.json"
        wait_until(lambda: [each["file"] for each in read_json(scene)["objects"]]
                   == ["sounds/hum.wav", "sounds/drip.wav"], "the saved sounds")
        self.assertEqual((project / "sounds/drip.wav").read_bytes(), steady_wav(0.1, 0.1))

        editor.click("sounds/hum.wav", within="SwAssetBrowser")
        (project / "sounds/hum.wav").write_bytes(steady_wav(0.25, 180))
        editor.find("Sound · 3:00 · mono · 8 kHz")


if __name__ == "__main__":
    main()
