//! Results as JUnit XML, which CI services display.

use super::{FileResult, Verdict};
use crate::text::xml_escaped;

pub fn junit(files: &[FileResult]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
    for file in files {
        let (name, tests) = (xml_escaped(&file.path.to_string_lossy()), file.cases.len());
        let count = |wanted: fn(&Verdict) -> bool| {
            file.cases.iter().filter(|case| wanted(&case.verdict)).count()
        };
        let failures = count(|verdict| matches!(verdict, Verdict::Failed(_)));
        let skipped = count(|verdict| matches!(verdict, Verdict::KnownFailure));
        xml += &format!(
            "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"0\" skipped=\"{skipped}\" time=\"{:.3}\">\n",
            file.seconds
        );
        for case in &file.cases {
            let inside = match &case.verdict {
                Verdict::Failed(report) => format!(
                    "<failure message=\"line {}\">{}</failure>",
                    case.line,
                    xml_escaped(report)
                ),
                Verdict::KnownFailure => "<skipped message=\"known failure\"/>".to_owned(),
                Verdict::Passed | Verdict::UnexpectedPass | Verdict::Updated => String::new(),
            };
            xml += &format!(
                "    <testcase classname=\"{name}\" name=\"{}\">{inside}</testcase>\n",
                xml_escaped(&case.name)
            );
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}
