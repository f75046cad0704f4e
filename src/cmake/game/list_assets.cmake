# Which files a game's assets are. The ordinary build and the packages all ask here, so that they have the same ones.

# neo_list_assets(PATH OUT [CONFIGURE_DEPENDS]): the files of a folder, or else the one file, relative to what holds PATH.
# Links are followed, and what version control, editors and file managers leave is dropped.
function(neo_list_assets path out)
    get_filename_component(parent "${path}" DIRECTORY)
    get_filename_component(files "${path}" NAME)
    if(IS_DIRECTORY "${path}")
        string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${path}")
        file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE "${parent}" ${ARGN} "${pattern}/*")
        list(FILTER files EXCLUDE REGEX
             "/(\\.git[a-z]*|\\.svn|\\.DS_Store|Thumbs\\.db|desktop\\.ini|[^/]*~|\\.#[^/]*|#[^/]*#|\\.[^/]*\\.swp)(/|$)")
    endif()
    set(${out} "${files}" PARENT_SCOPE)
endfunction()
