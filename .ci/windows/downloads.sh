# Uses the installer and the portable zip as a lecturer would. Pictures go to dist/pictures.
pictures=$PWD/dist/pictures
user=$WINEPREFIX/drive_c/users/$(id -un)
app=$user/AppData/Local/Programs/ThetaLab
menu="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
version=$(uv version --short)
mkdir -p "$pictures"

# expect WHAT COMMAND...: waits up to two minutes for the command to succeed.
expect() {
    local deadline=$((SECONDS + 120))
    until "${@:2}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            import -window root "$pictures/failure.png"
            echo "FAILED: $1" >&2
            exit 1
        fi
        sleep 1
    done
    echo "ok: $1"
}
not() { ! "$@"; }
start() { timeout 60 wine start "$@" </dev/null >/dev/null 2>&1; }
window() { xdotool search --onlyvisible --name "^$1.*ThetaLab"; }
full_screen() { xdotool getwindowgeometry "$(window "$1")" | grep 1920x1080; }
# has PICTURE COLOUR PIXELS
has() {
    convert "$1" -depth 8 -format %c histogram:info: |
        awk -v colour="${2^^}" -v least="$3" '$0 ~ colour { n = $1 + 0 } END { exit n < least }'
}
# shows NAME COLOUR PIXELS
shows() { import -window root "$pictures/$1.png" && has "$pictures/$1.png" "$2" "$3"; }
press() { xdotool windowfocus --sync "$(window "$1")" key "${@:2}"; }
quit() {
    press "$1" ctrl+q
    expect "Ctrl+Q closes it" not window "$1"
}
# The colours of gui/qt/theme.py.
class1='#0b5cb5' region1='#c9def7' accent='#99104f'

# Both downloads must pass this.
use() {
    rm "$1/DLLs/_wmi.pyd"  # Wine's WMI aborts.
    windows "$1/bin/thetalab.exe" train tests/cases/book.xls --json >"$work/out"
    expect "it trains on a workbook" grep '"outcome": "converged"' "$work/out"
    windows "$1/bin/thetalab.exe" export "$work/성적.csv" "$pictures/$2.png"
    expect "it exports a picture" has "$pictures/$2.png" $class1 100
}
printf '국어,수학,결과\n0,0,불합격\n0,1,불합격\n1,0,불합격\n1,1,합격\n' >"$work/성적.csv"

windows "dist/ThetaLab-$version-setup.exe" /S
use "$app" installed
windows "$app/bin/thetalab.exe" --language ko root 'x^2 - 2' --start 1 >"$work/out"
expect "it finds a root" grep 1.41421 "$work/out"

windows "$app/python.exe" -c '
import pathlib, sys
from gui.files.lesson_file import write_lesson
from gui.model.lecture import lecture
from gui.model.scene import Lesson
folder, whole = pathlib.Path(sys.argv[1]), lecture()
write_lesson(folder / "lecture.thetalab", whole)
cost = next(scene for scene in whole.scenes if scene.view.second == "cost")
write_lesson(folder / "cost.thetalab", Lesson((cost,)))
' "$app"
windows "$app/bin/thetalab.exe" export "$app/lecture.thetalab" "$pictures/lecture.pdf" --all scenes
pdftotext "$pictures/lecture.pdf" "$work/out"
expect "it exports the lecture, to its end" grep Summary "$work/out"

# Windows merges the user's associations with the machine's. Wine 8 reads only the machine's.
windows reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
start /unix "$app/lecture.thetalab"
expect "a lesson opens by its association" window lecture
expect "its points are drawn" shows window $class1 500
press lecture F5
expect "F5 fills the screen" full_screen lecture
expect "it presents" shows presenting $class1 2000
press lecture Next Next Next Next Next Next Next Next
moved() { shows later $class1 1 && not compare -metric AE "$pictures"/{presenting,later}.png null:; }
expect "PageDown moves on" moved
press lecture b
expect "B blanks the screen" shows blank '#000000' 2000000
press lecture b Escape
expect "Esc leaves the full screen" not full_screen lecture
quit lecture

start /unix "$app/cost.thetalab"
# pythonw.exe is the Python that has no console.
expect "the costs are measured with no console" pgrep -f 'ThetaLab.pythonw.exe.*cost_worker'
expect "the measuring ends" not pgrep -f 'ThetaLab.pythonw.exe.*cost_worker'
expect "its curves are drawn" shows cost $accent 150
quit cost

start /unix "$menu/ThetaLab.lnk"
expect "the Start menu's entry opens it" window ""
quit ""
expect "nothing went wrong" test ! -e "$user/AppData/Local/ThetaLab/errors.log"

windows "$app/Uninstall.exe" /S
left() { [ "$(ls "$app" | xargs)" = "cost.thetalab lecture.thetalab" ]; }
expect "uninstalling leaves the lessons, and only those" left
expect "the Start menu is clear" not compgen -G "$menu/ThetaLab*"
expect "the association is gone" not wine reg query 'HKCU\Software\Classes\.thetalab'

portable="$WINEPREFIX/drive_c/내 강의 자료"
unzip -q "dist/ThetaLab-$version-portable.zip" -d "$portable"
use "$portable/ThetaLab" portable
start /unix "$portable/ThetaLab/ThetaLab.exe" "$(winepath -w "$work/성적.csv")"
expect "the portable window opens a table" window 성적
press 성적 End  # Only by then is Newton's shading at its full colour.
expect "the run draws a boundary" shows portable-window $region1 1000
