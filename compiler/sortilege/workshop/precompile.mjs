// Turns the compiler and Python's own library into bytecode, which only Pyodide's Python can write for itself.
// A browser would otherwise spend most of its start on this. publish.py runs it.
const [address, libraries, output] = process.argv.slice(2);
const { loadPyodide } = await import(address);
const python = await loadPyodide();
python.mountNodeFS("/libraries", libraries);
python.mountNodeFS("/output", output);
python.runPython(`
import importlib.util, marshal, pathlib, zipfile

def write_zip(path, files, folder):
    # The flags say that the bytecode is good whatever its source, which is left out.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(files):
            if name.endswith(".py"):
                code = compile(data, folder + name, "exec", dont_inherit=True)
                name, data = name + "c", header + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)

with zipfile.ZipFile(next(pathlib.Path("/lib").glob("python*.zip"))) as standard:
    files = [(name, standard.read(name)) for name in standard.namelist()]
write_zip("/output/pyodide/python_stdlib.zip", files, "/lib/")

top = pathlib.Path("/libraries")
files = [(path.relative_to(top).as_posix(), path.read_bytes()) for path in top.rglob("*") if path.is_file()]
write_zip("/output/compiler.zip", files, "/libraries/")
`);
