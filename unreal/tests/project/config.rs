//! The ways in which people write redirects.

use wbp_unreal::config::{Redirect, redirects};

#[test]
fn spellings() {
    let class = || Some(Redirect::Class { old: "A".into(), new: "/Script/G.B".into(), substring: false });
    let part = || Some(Redirect::Class { old: "/Script/A.".into(), new: "/Script/B.".into(), substring: true });
    let package = |substring| Some(Redirect::Package { old: "/A/".into(), new: "/B/".into(), substring });
    let game = Some(Redirect::GameName { old: "A".into(), new: "/Script/B".into() });
    for (line, expected) in [
        (r#"+ClassRedirects=(OldName="A",NewName="/Script/G.B")"#, class()),
        (r#" .classredirects = ( newname = "/Script/G.B" , OLDNAME = A ) ; why"#, class()),
        (r#"ClassRedirects=(OldName="A",Values=(("),",1),NewName=C),NewName="/Script/G.B")"#, class()),
        (r#"+ActiveClassRedirects=(OldClassName="A",NewClassName="/Script/G.B")"#, class()),
        (r#"+ClassRedirects=(OldName="/Script/A.",NewName="/Script/B.",MatchSubstring=true)"#, part()),
        (r#"+ClassRedirects=(OldName="/Script/A....",NewName="/Script/B.",MatchWildcard=true)"#, part()),
        (r#"+ActiveGameNameRedirects=(OldGameName="A", NewGameName="/Script/B")"#, game),
        (r#"+PackageRedirects=(OldName="/A/",NewName="/B/",MatchSubstring=false)"#, package(false)),
        (r#"+PackageRedirects=(OldName="/A/",NewName="/B/",MatchSubstring=True)"#, package(true)),
        (r#"+PackageRedirects=(OldName="/A/...",NewName="/B/",MatchWildcard=true)"#, package(true)),
        (r#"+PackageRedirects=(OldName=".../A/...",NewName="/B/",MatchWildcard=true)"#, package(true)),
        (r#"+PackageRedirects=(OldName="/A/",NewName="/B/",MatchWildcard=true)"#, package(false)),
        (r#"+PackageRedirects=(OldName="...",NewName="/B/",MatchWildcard=true)"#, None),
        (r#"+ClassRedirects=(OldName="A",Removed=true) ; (,NewName="B")"#, None),
        (r#"+ClassRedirects=(OldName="A",NewName="")"#, None),
        (r#";+ClassRedirects=(OldName="A",NewName="B")"#, None),
        (r#"-ClassRedirects=(OldName="A",NewName="B")"#, None),
        (r#"+StructRedirects=(OldName="A",NewName="B")"#, None),
        ("[Other]\n+ClassRedirects=(OldName=A,NewName=B)", None),
        ("[/Script/Engine.Engine]\n+ActiveClassRedirects=(OldClassName=A,NewClassName=/Script/G.B)", class()),
    ] {
        assert_eq!(redirects(&format!("\u{feff}[coreredirects]\r\n{line}\r\n")), Vec::from_iter(expected), "{line}");
    }
}
