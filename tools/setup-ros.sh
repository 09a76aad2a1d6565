#!/usr/bin/env bash
# Build the ROS 2 package with colcon in DIR, and write DIR/run, which runs a command with that build sourced.
#
# It builds against the ROS that is sourced. With none, it installs wheels of Jazzy into DIR: they re-execute
# every Python in their environment, so they get one of their own. Needs cmake, make and a C++ compiler.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:?usage: setup-ros.sh DIR}"
dir=$(cd "$1" && pwd)

for tool in cmake make c++; do
    command -v $tool >/dev/null || { echo "$0 needs $tool: apt-get install cmake build-essential" >&2; exit 3; }
done

changed() { [ "$(cat "$dir/$1.stamp" 2>/dev/null)" != "$2" ]; }
logged() { "$@" >"$dir/setup.log" 2>&1 || { tail -n 40 "$dir/setup.log" >&2; exit 3; }; }

install_wheels() {
    echo "Installing ROS 2 Jazzy into $dir" >&2
    "${PYTHON:-python3}" -m venv "$dir"
    logged "$dir/bin/pip" install --no-compile -r "$root/tools/ros-requirements.txt"
    # The wheels name the headers of the machine that built them.
    local headers
    headers=$("$dir/bin/python" -c 'import numpy, sysconfig as s; print(s.get_path("include") + ";" + numpy.get_include())')
    HEADERS=$headers perl -pi -e 's|"/opt/python/[^"]*"|"$ENV{HEADERS}"|' "$dir"/share/*/cmake/*_generator_pyExport.cmake
}

prefixes=${AMENT_PREFIX_PATH:-}
distribution=${prefixes##*:}  # the last, under any workspaces
if [ -n "$distribution" ] && [ -f "$distribution/setup.bash" ]; then
    underlay=$(printf 'source %q' "$distribution/setup.bash")
    python=/usr/bin/python3
else
    wanted=$(echo "$dir" | cat - "$root/tools/ros-requirements.txt" | sha256sum)
    if changed wheels "$wanted"; then
        install_wheels
        rm -f "$dir/underlay.stamp"
        echo "$wanted" >"$dir/wheels.stamp"
    fi
    underlay=$(printf 'export PATH=%q:$PATH AMENT_PREFIX_PATH=%q CMAKE_PREFIX_PATH=%q' "$dir/bin" "$dir" "$dir")
    python=$dir/bin/python3
fi

if changed underlay "$underlay"; then
    rm -rf "$dir/workspace" "$dir/build.stamp"
    echo "$underlay" >"$dir/underlay.stamp"
fi

parts=(package.xml CMakeLists.txt setup.py pyproject.toml action msg launch rviz sim_export vipscene_core vipscene_ros)
sources=$(cd "$root" && find "${parts[@]}" -type f -not -name '*.pyc' -print0 | sort -z | xargs -0 sha256sum | sha256sum)
if changed build "$sources"; then
    echo "Building the ROS 2 package" >&2
    rm -rf "$dir/run" "$dir/build.stamp" "$dir"/workspace/{src,install}  # an install keeps files whose sources are gone
    mkdir -p "$dir/workspace/src/vipscene"
    (cd "$root" && cp -a "${parts[@]}" "$dir/workspace/src/vipscene")  # CMake refuses headers, DIR's, under the sources
    (
        set +u
        cd "$dir/workspace"
        eval "$underlay"
        logged colcon build --cmake-args -DBUILD_TESTING=OFF "-DPython3_EXECUTABLE=$python"
    )
    echo "$sources" >"$dir/build.stamp"
fi

cat >"$dir/run" <<EOF
#!/usr/bin/env bash
$underlay
source $(printf %q "$dir/workspace/install/local_setup.bash")
export PATH=$(printf %q "$(dirname "$python")"):\$PATH
exec "\$@"
EOF
chmod +x "$dir/run"
