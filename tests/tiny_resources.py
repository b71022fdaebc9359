"""A made-up FrameNet release, a tiny BERT model, .vec files and a loopback file server."""

import json
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

import numpy as np
import pytest
from safetensors.numpy import save_file

from engine.progress import Progress

XMLNS = 'xmlns="http://framenet.icsi.berkeley.edu"'
DEFINITION = (
    "<def-root>A cook takes an <fen>Item</fen> apart.\n\n"
    '<ex><fex name="Agent">Cooks</fex> <t>cut</t> leeks.</ex></def-root>'
)


@pytest.fixture
def empty_home(tmp_path, monkeypatch):
    """A user with nothing installed. Returns the folder that everything is written under."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: home / "cache")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home / "data")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(home / "hub"))
    monkeypatch.setattr("framelink_gui.curation.library.framenet._nltk_folders", lambda: [home])
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return home


def installed_files(home):
    files = (file for file in home.rglob("*") if file.is_file() and file.suffix != ".lock")
    return sorted(file.name for file in files)


def noting():
    notes = []
    return Progress(on_note=notes.append), notes


def cancelling_at(stage, done=0):
    def watch(current, count, _total):
        if current.startswith(stage) and count >= done:
            progress.cancel()

    progress = Progress(watch)
    return progress


def sentence(tagged, target, arguments, set_id, extra="", layer="BNC"):
    """``tagged`` is "Cooks/NN2 cut/VVD"; an argument is (FE, its text or None, GF, PT)."""
    tokens = [token.rpartition("/") for token in tagged.split()]
    text = " ".join(word for word, _, _ in tokens)

    def label(name, part, start=None):
        if part is None:
            return f'<label name="{name}" itype="INI"/>'
        start = f" {text} ".index(f" {part} ") if start is None else start
        return f'<label name="{name}" start="{start}" end="{start + len(part) - 1}"/>'

    tags, offset = "", 0
    for word, _, tag in tokens:
        tags += label(tag, word, offset) if tag else ""
        offset += len(word) + 1
    overt = [argument for argument in arguments if argument[1]]
    return f"""<sentence><text>{text}</text>
<annotationSet ID="{set_id + 9000}"><layer rank="1" name="{layer}">{tags}</layer></annotationSet>
<annotationSet ID="{set_id}" {extra}>
<layer rank="1" name="FE">{"".join(label(each[0], each[1]) for each in arguments)}</layer>
<layer rank="1" name="GF">{"".join(label(each[2], each[1]) for each in overt)}</layer>
<layer rank="1" name="PT">{"".join(label(each[3], each[1]) for each in overt)}</layer>
<layer rank="1" name="Target">{label("Target", target) * 2}</layer>
</annotationSet></sentence>"""


def release_files():
    def active(extra=""):
        arguments = [("Agent", "The cooks", "Ext", "NP"), ("Item", "leeks", "Obj", "NP")]
        arguments.append(("Instrument", "with a knife", "Dep", "PP"))
        tagged = "The/AT0 cooks/NN2 cut/VVD leeks/NN2 with/PRP a/AT0 knife/NN1"
        return sentence(tagged, "cut", arguments, 1, extra)

    omitted = [("Item", "Leeks", "Ext", "NP"), ("Agent", None)]
    passive = sentence("Leeks/NN2 were/VBD cut/VVN", "cut", omitted, 2)
    of_bread = [("Item", "of bread", "Dep", "PP")]
    nominal = sentence("a/dt cut/nn of/in bread/nn", "cut", of_bread, 3, 'luID="12"', "PENN")
    return {
        "README.txt": "Welcome to Release 9.1!",
        "frame/Cutting.xml": f"""<frame {XMLNS} name="Cutting" ID="7">
<definition>{escape(DEFINITION)}</definition>
<FE name="Instrument" coreType="Peripheral" ID="3"><definition>The blade.</definition></FE>
<FE name="Agent" coreType="Core" ID="1"/><FE name="Item" coreType="Core-Unexpressed" ID="2"/>
<lexUnit name="cut [act].n" POS="N" ID="12"/>
<lexUnit name="cut.v" POS="V" ID="11"><sentenceCount annotated="2"/></lexUnit></frame>""",
        "frame/Action.xml": f"""<frame {XMLNS} name="Action" ID="8">
<FE name="Doer" coreType="Core" ID="4"/><lexUnit name="act.v" POS="V" ID="13"/></frame>""",
        "lu/lu11.xml": f'<lexUnit {XMLNS} ID="11">{active()}{passive}</lexUnit>',
        "fulltext/one.xml": f"<fullText {XMLNS}>" + active('luID="11"') + f"{nominal}</fullText>",
        "frRelation.xml": f"""<frameRelations {XMLNS}><frameRelationType name="Inheritance">
<frameRelation superFrameName="Action" subFrameName="Cutting">
<FERelation superFEName="Doer" subFEName="Agent"/></frameRelation>
</frameRelationType></frameRelations>""",
    }


def write_release(path, files=None, prefix=""):
    """A folder, or a zip if the name says so."""
    files = {prefix + name: text for name, text in (files or release_files()).items()}
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
    else:
        for name, text in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_text(text, encoding="utf-8")
    return path


def write_model(folder, *, dense=True, seed=0, width=32):
    """A one-layer BERT that spells words letter by letter."""
    random = np.random.default_rng(seed)
    letters = [*"abcdefghijklmnopqrstuvwxyz"]
    tokens = ["[UNK]", *letters, *(f"##{letter}" for letter in letters)]

    def normal(*shape):
        return random.normal(0, 0.3, shape).astype(np.float32)

    def linear(name):
        return {f"{name}.weight": normal(width, width), f"{name}.bias": normal(width) / 10}

    weights = {
        f"embeddings.{name}_embeddings.weight": normal(rows, width)
        for name, rows in (("word", len(tokens)), ("position", 64), ("token_type", 2))
    }
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        weights[f"{name}.LayerNorm.weight"] = 1 + normal(width)
        weights[f"{name}.LayerNorm.bias"] = normal(width)
    for name in ("self.query", "self.key", "self.value", "output.dense"):
        weights |= linear(f"encoder.layer.0.attention.{name}")
    for name in ("intermediate", "output"):
        weights |= linear(f"encoder.layer.0.{name}.dense")
    head = folder / ("2_Dense" if dense else "1_Pooling")
    head.mkdir(parents=True)
    save_file(weights, folder / "model.safetensors")
    if dense:
        save_file(linear("linear"), head / "model.safetensors")
    else:
        (head / "config.json").write_text('{"pooling_mode_mean_tokens": true}')
    config = {"model_type": "bert", "hidden_act": "gelu", "hidden_size": width}
    config |= {"num_hidden_layers": 1, "num_attention_heads": 2, "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config))
    model = {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##"}
    model |= {"max_input_chars_per_word": 100, "vocab": {t: i for i, t in enumerate(tokens)}}
    tokenizer = {"version": "1.0", "pre_tokenizer": {"type": "BertPreTokenizer"}, "model": model}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def write_vectors(path, words, vectors):
    lines = (
        f"{word} {' '.join(map(str, row))}\n" for word, row in zip(words, vectors, strict=True)
    )
    path.write_text(f"{len(words)} {len(vectors[0])}\n{''.join(lines)}", encoding="utf-8")
    return path


def write_rotated_pair(folder, size=300):
    """English vectors, a noisy rotation of them, and the word list that pairs the two."""
    random = np.random.default_rng(0)
    english = random.normal(size=(size, 16))
    target = english @ np.linalg.qr(random.normal(size=(16, 16)))[0]
    target += random.normal(0, 0.1, target.shape)
    (folder / "words.tsv").write_text("".join(f"mot{n}\tword{n}\n" for n in range(size)))
    return (
        write_vectors(folder / "fr.vec", [f"mot{n}" for n in range(size)], target),
        write_vectors(folder / "en.vec", [f"word{n}" for n in range(size)], english),
        folder / "words.tsv",
    )


@contextmanager
def serving(files, *, at_most=None, silent=False):
    """Serve ``{path ending: bytes}`` on loopback; yields the address and the requests made.

    Each answer breaks off after ``at_most`` bytes; a ``silent`` server then holds the line.
    """
    requests, finished = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            name = max(filter(self.path.endswith, files), key=len, default=None)
            if name is None:
                return self.send_error(404)
            offset = int(self.headers.get("Range", "bytes=0-")[6:-1])
            self.send_response(206 if offset else 200)
            self.send_header("Content-Length", str(len(files[name]) - offset))
            self.end_headers()
            self.wfile.write(files[name][offset:][:at_most])
            if silent:
                finished.wait()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            finished.set()
            server.shutdown()
