# A Wine prefix that can run Qt and numpy. Each cure is for a gap in Wine 8, so none is released.
export WINEDEBUG=-all
export LC_ALL=C.UTF-8  # For Hangul in paths.
export WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b;mscms=n"

# Python finds its handles invalid under Wine unless all three are pipes. Nothing waits for them
# to close, because a service that Wine starts meanwhile would hold them for ever.
windows() {
    wine "$@" < <(true) > >(cat) 2> >(cat >&2)
}

# The names that a DLL imports from another.
imports() {
    objdump -p "$1" | awk -v from="$2" \
        '/DLL Name:/ { inside = tolower($3) == from } inside && $1 ~ /^[0-9a-f]+$/ && NF == 3 { print $3 }'
}

# Makes a DLL from lines of NAME=TARGET. The target `zero` is a function that returns 0.
make_dll() (
    cd "$WINEPREFIX"
    { echo EXPORTS; cat; } >exports.def
    printf '.globl zero\nzero: xor %%eax, %%eax\nret\n' | as -o zero.o
    objcopy -O pe-x86-64 zero.o zero.obj
    ld -m i386pep --shared -e 0 zero.obj exports.def -o "$WINEPREFIX/drive_c/windows/system32/$1"
)

# make_prefix CONDA_PREFIX PYSIDE_FOLDER
make_prefix() {
    local system=$WINEPREFIX/drive_c/windows/system32
    mkdir -p "$WINEPREFIX"
    wineserver -p </dev/null >/dev/null 2>&1
    HOME=$WINEPREFIX wine winecfg -v win10 </dev/null >/dev/null 2>&1
    rm -f "$system"/{ucrtbase,mscms}.dll
    cp "$1"/{ucrtbase,msvcp140,vcruntime140,vcruntime140_1}.dll "$1"/Library/bin/icu{uc,dt}78.dll \
        "$system"
    imports "$2/Qt6Core.dll" icuuc.dll | sed 's/.*/&=icuuc78.&_78/' | make_dll icuuc.dll
    imports "$2/plugins/platforms/qwindows.dll" mscms.dll | sed 's/$/=zero/' | make_dll mscms.dll
    echo ProcessPrng=advapi32.SystemFunction036 | make_dll bcryptprimitives.dll
}
