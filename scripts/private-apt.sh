# APT with lists and downloads of its own, which needs no root and changes nothing on the system.

# private_apt FOLDER OPTION... runs apt-get with its state in that folder.
private_apt() {
    mkdir -p "$1/apt/partial"
    apt-get -qq -o Dir::State::Lists="$1/apt" -o Dir::Cache="$1/apt" -o APT::Sandbox::User="$(id -un)" \
        -o Acquire::Languages=none -o Debug::NoLocking=true "${@:2}"
}
