"""What holds across the page's source files."""

import re
from collections import defaultdict
from pathlib import Path

WEB = Path(__file__).parents[2] / "client_web"
LAYERS = ["screens", "components", "table", "games", "net", "text", "lib", "generated"]
"""Each may import only itself and those after it. The files at the top may import any."""
IMPORT = re.compile(r"""(?:from |import |import\()["`](\.[^"`]*)["`]""")


def test_a_layer_imports_only_those_below_it():
    assert {path.name for path in WEB.iterdir() if path.is_dir()} == {*LAYERS, "build", "icons", "worker"}
    upward = []
    for depth, layer in enumerate(LAYERS):
        for path in (WEB / layer).rglob("*.ts*"):
            for name in IMPORT.findall(path.read_text()):
                if (path.parent / name).resolve().relative_to(WEB).parts[0] not in LAYERS[depth:]:
                    upward.append(f"{path.relative_to(WEB)} imports {name}")
    assert upward == []


def test_every_text_is_used():
    code = "".join(path.read_text() for path in WEB.rglob("*.ts*") if path.parent.parent != WEB / "text")
    # A key may be put together, as in `status.${status}`.
    templates = [re.sub(r"\$\{.*?\}", "\0", found) for found in re.findall(r"`([\w.-]*\$\{[^`]*)`", code)]
    patterns = [re.escape(each).replace("\0", ".+") for each in templates if re.search(r"\w\.|\.\w", each)]
    built = re.compile("|".join(patterns))
    english = "".join(path.read_text() for path in (WEB / "text/en").iterdir())
    keys = re.findall(r'^  "?([\w.-]+)"?:', english, re.MULTILINE)
    words = set(re.findall(r'"([\w.-]+)"', code))
    assert [
        key for key in keys if not (key in words or set(key.split(".")) <= words or built.fullmatch(key))
    ] == []


def module_at(importer, name):
    found = (Path(f"{(importer.parent / name).resolve()}{end}") for end in (".ts", ".tsx", "/index.ts"))
    return next((path for path in found if path.exists()), None)


def with_its_imports(path, found):
    if path and path not in found and WEB / "text" not in path.parents:
        found.add(path)
        for name in re.findall(r'^import (?!type)[^;]*?"(\.[^"]+)";', path.read_text(), re.MULTILINE):
            with_its_imports(module_at(path, name), found)
    return found


def test_a_module_that_loads_on_demand_brings_the_texts_that_it_shows():
    """An invitation comes with the texts of a race alone."""
    area_of = {
        key: path.stem
        for path in (WEB / "text/en").iterdir()
        for key in re.findall(r'^  "?([\w.-]+)"?:', path.read_text(), re.MULTILINE)
    }
    race = (WEB / "text/areas.ts").read_text().partition("const ALONE")[0]
    missing = []
    for importer in WEB.rglob("*.ts*"):
        for name, areas in re.findall(r'load\(\s*import\("([^"]+)"\)((?:, "\w+")*)', importer.read_text()):
            for path in with_its_imports(module_at(importer, name), set()):
                code = path.read_text()
                its_own = re.findall(r"await load\(.*", code)
                loaded = set(re.findall(r'[/"](\w+)"', f"{race} {areas} {its_own}"))
                keys = re.findall(r'"([\w.-]+)"', " ".join(re.findall(r"\bt\(([^){]*)", code)))
                missing += [
                    f"{importer.name}: {key}" for key in keys if area_of.get(key, "page") not in loaded
                ]
    assert missing == []


def test_no_two_style_sheets_define_one_class():
    """A sheet stays on the page after its screen has gone, so a shared name would restyle another screen."""
    owners = defaultdict(set)
    for path in WEB.rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)(?: \{|,)$", path.read_text(), re.MULTILINE):
            owners[name].add(str(path.relative_to(WEB)))
    assert {name: paths for name, paths in owners.items() if len(paths) > 1} == {}
