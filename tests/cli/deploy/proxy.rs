//! nginx with the shipped configuration, on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tempfile::TempDir;

const SHIPPED: &str = include_str!("../../../deploy/nginx.conf");
const MAIN: &str = "
    daemon off; master_process off; pid nginx.pid; events {}
    http {
        access_log off;
        client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
        scgi_temp_path temp; uwsgi_temp_path temp;
        include wardroom.conf;
    }";
const SELF_SIGNED: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1
    -subj /CN=wardroom -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE
    -keyout privkey.pem -out fullchain.pem";
const PATIENCE: Duration = Duration::from_secs(30);

pub type Tls = StreamOwned<ClientConnection, TcpStream>;

/// It is killed when dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Proxy {
    pub address: SocketAddr,
    trust: Arc<ClientConfig>,
    _nginx: Process,
    folder: TempDir,
}

impl Proxy {
    pub fn before(instances: &[SocketAddr]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let trust = make_certificate(folder.path());
        let [plain, address] = free_addresses();
        let configuration = on_loopback([plain, address], instances);
        fs::write(folder.path().join("wardroom.conf"), configuration).unwrap();
        fs::write(folder.path().join("nginx.conf"), MAIN).unwrap();
        let mut nginx = Command::new("nginx");
        nginx
            .args(["-c", "nginx.conf", "-e", "error.log", "-p"])
            .arg(folder.path());
        let mut nginx = Process(nginx.spawn().expect("nginx is needed"));

        // It writes this file once it is listening.
        let start = Instant::now();
        while !folder.path().join("nginx.pid").exists() {
            let has_ended = nginx.0.try_wait().unwrap().is_some();
            assert!(
                !has_ended && start.elapsed() < PATIENCE,
                "nginx did not start"
            );
            std::thread::sleep(Duration::from_millis(10));
        }
        Self {
            address,
            trust,
            _nginx: nginx,
            folder,
        }
    }

    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("fullchain.pem")
    }

    pub fn connect(&self) -> Tls {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let tls = ClientConnection::new(self.trust.clone(), self.address.ip().into());
        StreamOwned::new(tls.unwrap(), stream)
    }

    /// The whole answer. Each of the `headers` ends its own line.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = self.connect();
        write!(
            stream,
            "GET {path} HTTP/1.0\r\nHost: wardroom\r\n{headers}\r\n"
        )
        .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

fn free_addresses() -> [SocketAddr; 2] {
    let listeners = [(); 2].map(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    listeners.map(|listener| listener.local_addr().unwrap())
}

fn make_certificate(folder: &Path) -> Arc<ClientConfig> {
    let mut openssl = Command::new("openssl");
    openssl
        .args(SELF_SIGNED.split_whitespace())
        .current_dir(folder);
    let made = openssl.output().expect("openssl is needed");
    assert!(made.status.success(), "{made:?}");
    let certificate = CertificateDer::from_pem_file(folder.join("fullchain.pem"));
    let mut roots = RootCertStore::empty();
    roots.add(certificate.unwrap()).unwrap();
    #[allow(deprecated, reason = "the build has only one provider")]
    let trust = ClientConfig::builder().with_root_certificates(roots);
    Arc::new(trust.with_no_client_auth())
}

/// It changes only the addresses, and where the certificate is.
fn on_loopback([plain, secure]: [SocketAddr; 2], instances: &[SocketAddr]) -> String {
    let change = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["listen", "80;"] => format!("listen {plain};"),
        ["listen", "443", "ssl;"] => format!("listen {secure} ssl;"),
        ["listen", other, ..] => {
            assert!(other.starts_with("[::]"), "{line}");
            String::new()
        }
        ["server", "127.0.0.1:2121", options] => {
            let line = |address| format!("server {address} {options}");
            instances.iter().map(line).collect::<Vec<_>>().join("\n")
        }
        ["server", _, _] => String::new(),
        _ => line.replace("/etc/letsencrypt/live/wardroom.example.org/", ""),
    };
    SHIPPED.lines().map(change).collect::<Vec<_>>().join("\n")
}
