# shellcheck shell=bash
# bash completion for fewest. It does not need the bash-completion package.

# Each look-up sets `offer` to some words, <files> or <folders>.
# @TABLES@

# Sets `offer` for the word at the cursor.
_fewest_offer() {
    local i word command='' operands=0 flag='' dashes=0
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ -n $flag ]]; then
            [[ $word == = ]] || flag='' # bash makes three words of --flag=value
        elif [[ $word == [\<\>]* ]]; then
            flag='<'
        elif ((dashes == 0)) && [[ $word == -- ]]; then
            dashes=$i
        elif ((dashes == 0)) && [[ $word == -[!0-9]* ]]; then
            if _fewest_value "$word"; then flag=$word; fi
        elif [[ -z $command ]]; then
            command=$word
        else
            operands=$((operands + 1))
        fi
    done

    offer=''
    if [[ $flag == '<' ]]; then
        offer='<files>'
    elif [[ -n $flag ]]; then
        _fewest_value "$flag"
    elif ((dashes > 0)) && [[ $command == test ]]; then
        offer='<files>'
        ((COMP_CWORD > dashes + 1)) || offer='<programs>'
    elif ((dashes == 0)) && [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _fewest_flags "$command"
    else
        _fewest_operand "$command" "$operands"
    fi
}

_fewest() {
    local offer
    _fewest_offer
    COMPREPLY=()
    case $offer in
    '<files>') compopt -o default ;;
    '<folders>') compopt -o dirnames ;;
    '<programs>')
        compopt -o filenames
        mapfile -t COMPREPLY < <(compgen -c -- "$2")
        ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$2") ;;
    esac
}

complete -F _fewest fewest
