# A Windows Python and its wheels, fetched on Linux.
PYTHON=3.12

windows_python() {
    micromamba create -qy --platform win-64 -p "$1" -c conda-forge "python=$PYTHON" "${@:2}"
}

windows_wheels() {
    uv pip install -q --python-platform windows --python-version "$PYTHON" --link-mode copy \
        --target "$@"
}
