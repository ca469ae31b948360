"""What `meson install` puts in place. tests/exports/installed_test.py tries it on a bare system."""

import json
import os
import re
import subprocess
from pathlib import Path

from harness import EditorTest, main
from harness.paths import BUILD
from harness.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
ID = "org.sparkwire.Sparkwire"

# Each prints what completes the last word of each line that follows the script, and then a "/".
BASH = """source "$0"; compopt() { :; }
for line; do
    read -ra COMP_WORDS <<<"$line"; [[ $line == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _sparkwire sparkwire "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\\n' "${COMPREPLY[@]}" /
done"""
FISH = "source $argv[1]; for line in $argv[2..]; complete -C $line | cut -f 1; echo /; end"
# zsh completes only on a terminal. A wrapper around compadd notes what is offered there.
ZSH = r"""print -r -- "fpath=(${(q)0:h} \$fpath)" '; autoload compinit; compinit -uD
compadd() {
    local -a found
    (( ${@[(I)-[ADO]]} )) || { builtin compadd -O found "$@"; print -l -- $found >>~/offers }
    builtin compadd "$@"
}
offer() { _main_complete; print / >>~/offers; compstate[list]= compstate[insert]= }
ask() { zle offer; BUFFER= }
zle -C offer complete-word offer; zle -N ask; bindkey -e; bindkey "?" ask' >~/setup.zsh
zmodload zsh/zpty; zpty shell zsh -fi
zpty -w shell 'source ~/setup.zsh; print STARTED$((0))'; zpty -r shell seen '*STARTED0*'
for line; do zpty -wn shell "$line?"; done
zpty -w shell 'print ENDED$((0))'; zpty -r shell seen '*ENDED0*'; cat ~/offers"""


class InstallTest(EditorTest):
    maxDiff = None

    def call(self, *command: str | Path, status: int | None = 0, **variables: str) -> str:
        """Returns both outputs. With a `status` of None, any will do."""
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8",
                       "TERM": "vt100", **variables}
        done = subprocess.run(command, cwd=self.folder / "empty", env=environment, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, timeout=PATIENCE)
        self.assertIn(status, (done.returncode, None), f"{command}: {done.stdout}")
        return done.stdout

    def install(self) -> None:
        """With a web kit that fits, a Windows kit that is out of date and none for Linux."""
        (self.folder / "empty").mkdir()
        fingerprint = (BUILD / "app/fingerprint.c").read_text().split('"')[-2]
        for target, runtime in (("web", fingerprint), ("windows", "older")):
            (self.folder / "kits" / target).mkdir(parents=True)
            (self.folder / "kits" / target / "kit.json").write_text(
                json.dumps({"runtime": runtime}))
        self.call("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir",
                  self.folder / "staged", SPARKWIRE_KITS=str(self.folder / "kits"))
        (program,) = (self.folder / "staged").rglob("bin/sparkwire")
        prefix = program.parents[1].rename(self.folder / "moved away")
        self.program, self.share = prefix / "bin/sparkwire", prefix / "share"

    def test_an_installation_is_whole_and_true_to_the_program(self) -> None:
        self.install()
        self.game = self.folder / "game"
        self.call(self.program, "new", self.game)
        self.check_kits()
        self.check_desktop_files()
        self.check_manual()
        self.check_man_page_and_completions()

    def check_kits(self) -> None:
        kits = self.share.parent.glob("**/kits/*/kit.json")
        self.assertEqual([kit.parent.name for kit in kits], ["web"])
        export = (self.program, "export", self.game, "--out", self.folder / "out", "--target")
        self.assertIn("only where SDL2 is installed", self.call(*export, "linux"))
        self.assertIn("the Windows kit is missing; install Sparkwire's .deb package",
                      self.call(*export, "windows", status=1))
        self.assertIn("the Web kit is damaged; install Sparkwire again",
                      self.call(*export, "web", status=1))

    def check_desktop_files(self) -> None:
        launcher = self.share / f"applications/{ID}.desktop"
        metainfo = self.share / f"metainfo/{ID}.metainfo.xml"
        self.assertEqual(self.call("desktop-file-validate", launcher), "")
        report = self.call("appstreamcli", "validate", "--no-net", metainfo, status=None)
        self.assertIn("Validation ", report)
        # AppStream 1.0 asks for a home page, and Sparkwire has none.
        self.assertNotRegex(report, r"(?m)^[EW]: (?!.* url-homepage-missing$)")
        for icon in (f"scalable/apps/{ID}.svg", f"symbolic/apps/{ID}-symbolic.svg"):
            self.assertTrue((self.share / "icons/hicolor" / icon).is_file())
        version = self.call(self.program, "--version").split()[1]
        self.assertIn(f'<release version="{version}"', metainfo.read_text())
        self.assertIn(f"sparkwire ({version}) ", (ROOT / "debian/changelog").read_text())

        foreign = self.folder / "project.json"
        foreign.write_text('{"name": "of another program"}\n')
        self.call("update-mime-database", self.share / "mime")
        types = re.findall(r"content-type: (.+)", self.call(
            "gio", "info", "-a", "standard::content-type", self.game / "project.json", foreign,
            XDG_DATA_DIRS=f"{self.share}:/usr/share"))
        self.assertEqual(types, ["application/x-sparkwire-project", "application/json"])
        self.assertIn(f"MimeType={types[0]};", launcher.read_text())

    def check_manual(self) -> None:
        manual = self.share / "doc/sparkwire"
        for page in (manual / "README.md", *manual.glob("docs/*.md")):
            for picture in re.findall(r"\]\(([^)]+\.png)\)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / picture).is_file(), f"{page.name}: {picture}")
        self.assertTrue((manual / "docs/install.md").is_file())

    def listed_when_refused(self, *arguments: str | Path) -> list[str]:
        refusal = self.call(self.program, *arguments, "none", status=2)
        return refusal.partition("there are: ")[2].partition(" (")[0].split(", ")

    def check_man_page_and_completions(self) -> None:
        forms = re.findall(r"^sparkwire ([a-z]+) (.+)\n ", self.call(self.program, "--help"), re.M)
        self.assertIn("export", dict(forms))
        page = self.share / "man/man1/sparkwire.1"
        self.assertEqual(self.call("groff", "-man", "-ww", "-z", page), "")
        text = self.call("groff", "-man", "-Tascii", "-P-cbou", "-rLL=300n", page)
        for name, form in forms:
            self.assertIn(f" {name} {form}\n", text)

        expected = {
            "sparkwire ": [name for name, _ in forms],
            "sparkwire new x --template ": self.listed_when_refused("new", "x", "--template"),
            "sparkwire export x --target ":
                self.listed_when_refused("export", self.game, "--out", "x", "--target"),
            "sparkwire simulate x --mode e": ["editor"],
            "sparkwire simulate x --seed ": [],
            **{f"sparkwire {name} x --": [*re.findall(r"--[a-z-]+", form), "--help"]
               for name, form in forms},
        }
        for shell, script, file in (
            (["bash"], BASH, "bash-completion/completions/sparkwire"),
            (["fish", "--no-config"], FISH, "fish/vendor_completions.d/sparkwire.fish"),
            (["zsh", "-f"], ZSH, "zsh/site-functions/_sparkwire"),
        ):
            offers = self.call(*shell, "-c", script, self.share / file, *expected).split("/\n")
            self.assertEqual({line: set(words.split()) for line, words in zip(expected, offers)},
                             {line: set(words) for line, words in expected.items()}, shell[0])


if __name__ == "__main__":
    main()
