export const metadata = { icons: "data:," };

export default function Layout({ children }) {
  return (
    <html>
      <body>{children}</body>
    </html>
  );
}
