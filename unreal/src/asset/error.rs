//! Why a file could not be read.

pub(super) type Result<T> = std::result::Result<T, Error>;

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The file stands in for one that Git LFS has not fetched.
    #[error("this is a git lfs pointer, not the asset; run `git lfs pull`")]
    LfsPointer,
    /// The file does not start as Unreal's packages do.
    #[error("not an unreal asset: no package signature at byte 0")]
    NotAnAsset,
    /// The file has no editor data, or no version to read it by.
    #[error("the asset is cooked or unversioned; use the file that the editor saved")]
    Cooked,
    /// The file predates the layouts that are understood.
    #[error("file version {version} is too old; save the asset again in unreal 4.18 or later")]
    TooOld {
        /// The file's UE4 version.
        version: i32,
    },
    /// The file is newer than Unreal 5.7's, and reading it like one of those failed.
    #[error("file version {version} is newer than unreal 5.7's and differs at byte {offset}")]
    TooNew {
        /// The file's UE5 version.
        version: i32,
        /// Where reading failed.
        offset: usize,
    },
    /// The file ends before data that it refers to.
    #[error("the file is cut short: it ends at byte {len}, and its data runs to byte {needed}")]
    CutShort {
        /// The length of the file.
        len: usize,
        /// The least length that would let reading go on.
        needed: usize,
    },
    /// The file contradicts itself.
    #[error("the file is damaged at byte {offset}: {reason}")]
    Corrupt {
        /// Where reading failed.
        offset: usize,
        /// What is wrong there.
        reason: &'static str,
    },
}
