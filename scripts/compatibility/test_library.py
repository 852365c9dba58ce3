"""The public Rust items keep their paths and signatures, and the released examples still run."""

import html
import os
import re
import shutil
import unittest
from pathlib import Path

from programs import run

WORK = Path(os.environ["WORK"])
OLD_SOURCE = Path(os.environ["OLD_SOURCE"])
NEW_SOURCE = Path(__file__).parents[2]


def cargo(source, *arguments):
    where = ["--manifest-path", str(source / "Cargo.toml"), "--target-dir", str(WORK / "build")]
    return run("cargo", *arguments, "--quiet", *where)


def items(source):
    """For each public item's name, its path and the declarations on its page."""
    pages = WORK / "build/doc/railroad_engine"
    shutil.rmtree(pages, ignore_errors=True)
    cargo(source, "doc", "--no-deps", "--no-default-features", "--locked")
    found = {}
    for link in re.findall(r'href="(\w+/\w+\.\w+\.html)"', (pages / "all.html").read_text()):
        page = (pages / link).read_text().partition('id="blanket-implementations"')[0]
        headers = re.findall(
            r'class="(?:code-header|structfield section-header)">(.*?)</(?:h\d|code)>', page, re.DOTALL
        )
        declarations = {" ".join(html.unescape(re.sub("<[^>]*>", "", header)).split()) for header in headers}
        module, _, name, _ = re.split("[/.]", link)
        # These two traits are the compiler's own, and no program can name them.
        found[name] = (
            f"{module}::{name}",
            {each for each in declarations if not re.search(" (Freeze|StructuralPartialEq) ", each)},
        )
    return found


def examples():
    for path in sorted((OLD_SOURCE / "src").rglob("*.rs")):
        comments = "\n".join(re.findall(r"^ *//[/!] ?(.*)", path.read_text(), re.MULTILINE))
        for language, code in re.findall(r"```(\w*)\n(.*?)```", comments, re.DOTALL):
            if not language:
                yield code.replace("# Ok::", "Ok::") if "# Ok::" in code else code + "Ok(())"


class Library(unittest.TestCase):
    def test_a_program_for_the_first_release_still_works(self):
        old, new = items(OLD_SOURCE), items(NEW_SOURCE)
        count = sum(len(declarations) for _, declarations in old.values())
        self.assertGreater(count, 400)
        for name, (_, declarations) in old.items():
            self.assertEqual(declarations - new[name][1], set(), name)

        program = WORK / "program"
        (program / "src").mkdir(parents=True, exist_ok=True)
        (program / "Cargo.toml").write_text(
            '[package]\nname = "program"\nedition = "2024"\n[workspace]\n[dependencies]\n'
            f"railroad-engine = {{ path = '{NEW_SOURCE}', default-features = false }}\n"
            "[profile.dev]\ndebug = false\n"
        )
        shutil.copy(NEW_SOURCE / "Cargo.lock", program)
        source = "".join(f"#[allow(unused)] use railroad_engine::{path} as _;\n" for path, _ in old.values())
        codes = list(examples())
        for number, code in enumerate(codes):
            source += f"#[test]\nfn example_{number}() -> Result<(), Box<dyn std::error::Error>> {{\n{code}\n}}\n"
        (program / "src/lib.rs").write_text(source)
        self.assertIn(f"ok. {len(codes)} passed", cargo(program, "test", "--lib"))
        print(f"{len(old)} items keep {count} declarations, and {len(codes)} released examples run")
