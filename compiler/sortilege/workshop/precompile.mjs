// Turns the compiler and Python's own library into bytecode, which only Pyodide's Python can write for itself.
// A browser would otherwise spend most of its start on this. publish.py runs it.
const [address, staged, output] = process.argv.slice(2);
const { loadPyodide } = await import(address);
const python = await loadPyodide();
python.mountNodeFS("/staged", staged);
python.mountNodeFS("/output", output);
python.runPython(`
import importlib.util, marshal, pathlib, zipfile

def bytecode(source, path):
    # The flags say that it holds whatever the date of its source.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(compile(source, path, "exec", dont_inherit=True))

def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)

def files_in(folder):
    top = pathlib.Path(folder)
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in top.rglob("*") if path.is_file()}

def sources(files):
    return [name for name in files if name.endswith(".py")]

# Python imports these straight from their zips, where bytecode takes the place of each source.
with zipfile.ZipFile(next(pathlib.Path("/lib").glob("python*.zip"))) as archive:
    standard = {name: archive.read(name) for name in archive.namelist()}
for path, files in ("pyodide/python_stdlib.zip", standard), ("libraries.zip", files_in("/staged/libraries")):
    for name in sources(files):
        files[name + "c"] = bytecode(files.pop(name), name)
    write_zip("/output/" + path, files)

# The compiler reads its data as files, so it is unpacked, and laid out as if it were installed.
files = files_in("/staged/compiler")
for name in sources(files):
    files[importlib.util.cache_from_source(name)] = bytecode(files[name], name)
write_zip("/output/compiler.zip", files)
`);
