"""Builds the extensions. Everything else about the package is in pyproject.toml."""

import os
import shlex
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

SOURCE = Path("csrc")
REFERENCE_SOURCES = [
    *SOURCE.glob("formats/libtracecmd/*.c"),
    SOURCE / "python/libtracecmd_module.c",
]
PRINTER_SOURCES = [*SOURCE.glob("formats/printer/*.c"), SOURCE / "python/printer_module.c"]
ENGINE_SOURCES = list({*SOURCE.rglob("*.c")} - {*REFERENCE_SOURCES, *PRINTER_SOURCES})

# What a format in another extension needs: python/api.h, and all that it includes.
PUBLIC_HEADERS = [
    "python/api.h",
    *("core/format.h", "core/batch.h", "core/event.h", "core/field.h", "core/mapping.h"),
    *("base/bytes.h", "base/error.h", "base/file.h", "base/vector.h", "base/work.h"),
]

# By pkg-config name: the Debian or Ubuntu package, and the Fedora one.
ENGINE_LIBRARIES = {
    "libtraceevent": ("libtraceevent-dev", "libtraceevent-devel"),
    "libzstd": ("libzstd-dev", "libzstd-devel"),
    "zlib": ("zlib1g-dev", "zlib-devel"),
}
REFERENCE_LIBRARIES = ["libtracecmd", "libtracefs", "libtraceevent"]


def is_installed(*libraries: str) -> bool:
    command = ["pkg-config", "--exists", *libraries]
    return bool(shutil.which("pkg-config")) and subprocess.call(command) == 0


def flags(kind: str, libraries: list[str]) -> list[str]:
    """Nothing if a library is missing: making an sdist needs none, and a build says so itself."""
    if not is_installed(*libraries):
        return []
    return shlex.split(subprocess.check_output(["pkg-config", kind, *libraries], text=True))


def require_packages() -> None:
    missing = [names for library, names in ENGINE_LIBRARIES.items() if not is_installed(library)]
    if not shutil.which("pkg-config"):
        missing.append(("pkg-config", "pkgconf"))
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append(("python3-dev", "python3-devel"))
    if missing:
        debian, fedora = (" ".join(names) for names in zip(*missing, strict=True))
        raise PlatformError(
            "ksharkpy needs system packages that are missing. Install them with\n"
            f"    sudo apt install {debian}    (Debian, Ubuntu)\n"
            f"    sudo dnf install {fedora}    (Fedora)"
        )


class BuildExtensions(build_ext):
    def build_extensions(self) -> None:
        """setuptools compiles one file at a time."""
        compile_files = self.compiler.compile

        def compile_side_by_side(sources: list[str], **settings: object) -> list[str]:
            with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
                return [*pool.map(lambda each: compile_files([each], **settings)[0], sources)]

        self.compiler.compile = compile_side_by_side
        super().build_extensions()

    def run(self) -> None:
        require_packages()
        super().run()
        include = Path(self.get_ext_fullpath("ksharkpy._engine")).with_name("include")
        for header in PUBLIC_HEADERS:
            (include / header).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(SOURCE / header, include / header)


def extension(name: str, sources: list[Path], libraries: list[str]) -> Extension:
    return Extension(
        name,
        sorted(map(str, sources)),
        depends=sorted(map(str, SOURCE.rglob("*.h"))),
        include_dirs=[str(SOURCE)],
        define_macros=[("Py_LIMITED_API", "0x030B0000"), ("_GNU_SOURCE", "1")],
        py_limited_api=True,
        extra_compile_args=[
            *("-std=c11", "-O3", "-pthread", "-fvisibility=hidden", "-Wall", "-Wextra"),
            *flags("--cflags", libraries),
        ],
        extra_link_args=["-pthread", *flags("--libs", libraries)],
    )


if sysconfig.get_config_var("Py_GIL_DISABLED"):
    raise SystemExit(
        "ksharkpy does not support free-threaded Python, which lacks the stable ABI. Use the "
        "usual build of Python: ksharkpy's loads release the GIL, and run on all CPUs there too."
    )

extensions = [
    extension("ksharkpy._engine", ENGINE_SOURCES, list(ENGINE_LIBRARIES)),
    extension("ksharkpy._printer", PRINTER_SOURCES, ["libtraceevent"]),
]
# One of libtracecmd's files is under the GPL, so a wheel to hand out must not hold it.
if is_installed(*REFERENCE_LIBRARIES) and not os.environ.get("KSHARKPY_WITHOUT_LIBTRACECMD"):
    extensions.append(extension("ksharkpy._libtracecmd", REFERENCE_SOURCES, REFERENCE_LIBRARIES))

setup(
    ext_modules=extensions,
    cmdclass={"build_ext": BuildExtensions},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
