"""What a frozen app needs besides the imports: the library that cffi opens, and its notices."""

from PyInstaller.utils.hooks import collect_dynamic_libs, copy_metadata

binaries = collect_dynamic_libs("magicsq")
datas = copy_metadata("magicsq")
